import { once } from "../components/once";
import { headOf, type LoggedEvent } from "./events";
import type { Log } from "./use-log";

export function nameOf(event: LoggedEvent): string {
  const { date, event: title } = headOf(event);
  return `${date.slice(0, 10)} ${title || "Unnamed event"} (${event.games.length})`;
}

export function Trouble({ log }: { log: Log }) {
  const trouble = log.failure ?? log.locked;
  return trouble ? (
    <p class="banner" role="alert">
      {trouble}
    </p>
  ) : null;
}

export function Undo({ undo }: Pick<Log, "undo">) {
  return undo ? (
    <button type="button" onClick={once(undo.run)}>
      Undo the {undo.action}
    </button>
  ) : null;
}
