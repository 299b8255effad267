// Real React with nothing to draw on, for components that return null. It runs on every engine.
import type { ReactNode } from 'react';
import createReconciler from 'react-reconciler';
import { ConcurrentRoot, DiscreteEventPriority } from 'react-reconciler/constants.js';

const nothing = () => {};
const rethrow = (error: unknown) => {
  throw error;
};

/** Mounts `node`, and returns a function that runs `work` and then the renders that it caused. */
export function mount(node: ReactNode): (work: () => void) => void {
  const react = createReconciler({
    supportsMutation: true,
    isPrimaryRenderer: true,
    noTimeout: -1,
    getRootHostContext: () => ({}),
    resolveUpdatePriority: () => DiscreteEventPriority,
    getCurrentUpdatePriority: () => DiscreteEventPriority,
    resolveEventTimeStamp: () => 0,
    setCurrentUpdatePriority: nothing,
    resolveEventType: nothing,
    trackSchedulerEvent: nothing,
    shouldAttemptEagerTransition: nothing,
    prepareForCommit: nothing,
    resetAfterCommit: nothing,
    clearContainer: nothing,
    startSuspendingCommit: nothing,
    waitForCommitToBeReady: nothing,
  } as never);
  const root = react.createContainer(
    {},
    ConcurrentRoot,
    null,
    false,
    null,
    '',
    rethrow,
    rethrow,
    rethrow,
    nothing,
    null,
  );
  const flush = (work: () => void) => {
    work();
    react.flushSyncWork();
  };
  flush(() => react.updateContainer(node, root));
  return flush;
}
