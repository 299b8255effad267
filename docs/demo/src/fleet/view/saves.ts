import { load, save } from 'ordo-ecs';
import type { World } from 'ordo-ecs';

const KEY = 'ordo-fleet';

// `localStorage` holds text, so the bytes go through base 64. Each function returns what to tell the player.

export function saveBattle(world: World): string {
  const bytes = save(world);
  localStorage.setItem(KEY, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  return `Saved ${Math.round(bytes.length / 1000)} kB.`;
}

export function loadBattle(world: World): string {
  const text = localStorage.getItem(KEY);
  if (text === null) return 'Nothing is saved yet.';
  const status = load(
    world,
    Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
  );
  return status.ok ? 'Loaded.' : `The save cannot be loaded: ${status.event}.`;
}
