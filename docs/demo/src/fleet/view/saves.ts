import { load, save } from 'ordo-ecs';
import type { World } from 'ordo-ecs';

const KEY = 'ordo-fleet';

// `localStorage` holds text, so the bytes go through base 64. Each function returns what to tell the player.

export function saveBattle(world: World): string {
  const bytes = save(world);
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  try {
    localStorage.setItem(KEY, text);
  } catch {
    return "Could not save: the browser's storage is full or turned off.";
  }
  return `Saved ${Math.round(bytes.length / 1000)} kB.`;
}

export function loadBattle(world: World): string {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return "Could not load: the browser's storage is turned off.";
  }
  if (text === null) return 'Nothing is saved yet.';
  // Older saves have these fields.
  const { ok } = load(world, decode(text), { drop: ['Battle.seconds', 'Battle.seed', 'Turret.offset'] });
  return ok ? 'Loaded.' : 'The save is damaged, or is from another version of the game.';
}

/** Text that is not base 64 gives no bytes, which `load` refuses as it does any damaged save. */
function decode(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}
