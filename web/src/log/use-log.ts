import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { applied, type Change, type LoggedEvent, restoring, textOf } from "./events";
import { load, type Saved, type Stored, storageKey, update } from "./storage";

export interface Log extends Stored {
  /** Why the last save failed. Its changes are then in memory only, until a save succeeds. */
  failure?: string;
  /** With `action`, such as "removal", the changes can be undone. */
  apply(changes: Change[], action?: string): void;
  /** The latest action that can be undone. */
  undo?: { action: string; run(): void };
  noteExport(exported: Saved["exported"]): void;
}

interface Step {
  action: string;
  changes: { done: Change; reverse: Change }[];
}

const retryAfter = 3000;

/** An event that has been edited since, here or in another tab, is left as it is. */
function reversible({ changes }: Step, events: LoggedEvent[]): Change[] {
  return changes
    .filter(({ done }) => textOf(restoring(events, done.id).games) === textOf(done.games))
    .map(({ reverse }) => reverse);
}

export function useLog(): Log {
  const [state, setState] = useState<Stored & { failure?: string }>(load);
  const [steps, setSteps] = useState<Step[]>([]);
  const unsaved = useRef<Change[]>([]);

  const current = () => applied(load().events, unsaved.current);
  const sync = () => {
    const failure =
      unsaved.current.length > 0
        ? update(({ events }) => ({ events: applied(events, unsaved.current) }))
        : undefined;
    unsaved.current = failure ? unsaved.current : [];
    const stored = load();
    setState({ ...stored, events: applied(stored.events, unsaved.current), failure });
  };
  const save = (changes: Change[]) => {
    unsaved.current = [...unsaved.current, ...changes];
    sync();
  };

  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent) => (key === null || key === storageKey) && sync();
    // A page that comes back from the browser's cache has heard of no changes.
    addEventListener("pageshow", sync);
    addEventListener("storage", follow);
    return () => {
      removeEventListener("pageshow", sync);
      removeEventListener("storage", follow);
    };
  }, []);

  useLayoutEffect(() => {
    if (!state.failure) {
      return;
    }
    const timer = setInterval(sync, retryAfter);
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      clearInterval(timer);
      removeEventListener("beforeunload", warn);
    };
  }, [state.failure]);

  const apply = (changes: Change[], action?: string) => {
    const before = current();
    if (action) {
      const step = {
        action,
        changes: changes.map((done) => ({ done, reverse: restoring(before, done.id) })),
      };
      setSteps((old) => [...old, step]);
    }
    if (applied(before, changes).length > before.length) {
      void navigator.storage?.persist?.().catch(() => false); // against eviction; the browser may say no
    }
    save(changes);
  };

  const last = useMemo(
    () => steps.findLast((step) => reversible(step, state.events).length > 0),
    [steps, state.events],
  );
  const undo = last && {
    action: last.action,
    run: () => {
      setSteps((old) => old.filter((step) => step !== last));
      save(reversible(last, current()));
    },
  };
  const noteExport = (exported: Saved["exported"]) => {
    update(() => ({ exported }));
    sync();
  };
  return { ...state, apply, undo, noteExport };
}
