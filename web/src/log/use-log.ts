import { useEffect, useState } from "preact/hooks";
import { type LoggedEvent, load, type Stored, save } from "./storage";

export interface Log extends Stored {
  /** Why the last save failed. The events are then in memory only. */
  failure?: string;
  /** Returns whether the events were saved. */
  replace(events: LoggedEvent[]): boolean;
}

export function useLog(): Log {
  const [state, setState] = useState<Omit<Log, "replace">>(load);
  useEffect(() => {
    // Another tab has saved. Events that could not be saved here are not thrown away for it.
    const follow = () => setState((old) => (old.failure ? old : load()));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const replace = (events: LoggedEvent[]) => {
    const failure = save(events);
    setState({ ...load(), events, failure });
    return failure === undefined;
  };
  return { ...state, replace };
}
