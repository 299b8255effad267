import type { World } from 'ordo-ecs';
import { mountInspector } from 'ordo-ecs/inspector';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { game, world } from '../session.js';
import { loadBattle, saveBattle } from './saves.js';

/** The schedule is not in the world, and the inspector can pause it too, so this looks at it on a timer. */
function poll(notify: () => void) {
  const timer = setInterval(notify, 100);
  return () => clearInterval(timer);
}

export function Controls() {
  const isPaused = useSyncExternalStore(poll, () => game.paused);
  const [isInspecting, setInspecting] = useState(false);
  const [message, setMessage] = useState('');

  useEffect(() => {
    if (isInspecting) return mountInspector(document.querySelector('#inspector')!, world, { schedule: game });
  }, [isInspecting]);

  // A browser's storage can be full or turned off.
  function attempt(action: (world: World) => string): void {
    try {
      setMessage(action(world));
    } catch (error) {
      setMessage(String(error));
    }
  }

  return (
    <div>
      <div className="row">
        <button onClick={() => (game.paused = !game.paused)}>{isPaused ? 'Play' : 'Pause'}</button>
        <button onClick={() => attempt(saveBattle)}>Save</button>
        <button onClick={() => attempt(loadBattle)}>Load</button>
        <button aria-pressed={isInspecting} onClick={() => setInspecting(!isInspecting)}>
          Inspect
        </button>
      </div>
      <p id="message" role="status">
        {message}
      </p>
    </div>
  );
}
