import type { World } from 'ordo-ecs';
import { mountInspector } from 'ordo-ecs/inspector';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { game, world } from '../session.js';
import { loadBattle, saveBattle } from './saves.js';

// The inspector can pause the game too, so the button follows the schedule.
const onPauseChange = (notify: () => void) => game.onPauseChange(notify);

export function Controls() {
  const isPaused = useSyncExternalStore(onPauseChange, () => game.paused);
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
