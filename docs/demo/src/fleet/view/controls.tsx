import { mountInspector } from 'ordo-ecs/inspector';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { game, usePaused, world } from '../session.js';
import { loadBattle, saveBattle } from './saves.js';

const MESSAGE_MS = 5000;

export function Controls() {
  const isPaused = usePaused();
  const [isInspecting, setInspecting] = useState(false);
  // It is an object, so that the same text again starts its time again.
  const [message, setMessage] = useState<{ text: string }>();

  useEffect(() => {
    if (!isInspecting) return;
    return mountInspector(document.querySelector('#inspector')!, world, { schedule: game, focus: true });
  }, [isInspecting]);

  useEffect(() => {
    const timer = setTimeout(() => setMessage(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <div className="row">
      <button onClick={() => (game.paused = !game.paused)}>{isPaused ? 'Play' : 'Pause'}</button>
      <button onClick={() => setMessage({ text: saveBattle(world) })}>Save</button>
      <button onClick={() => setMessage({ text: loadBattle(world) })}>Load</button>
      <button aria-pressed={isInspecting} onClick={() => setInspecting(!isInspecting)}>
        Inspect
      </button>
      {createPortal(message?.text, document.querySelector('#message')!)}
    </div>
  );
}
