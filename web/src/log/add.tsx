import { useState } from "preact/hooks";
import { TitleField } from "../components/fields";
import { once } from "../components/once";
import { replaced } from "../state/fields";
import type { Form } from "../state/form";
import { toFragment } from "../state/link";
import { type Entry, headOf, withIds } from "./events";
import { sortedAgainst } from "./likeness";
import { nameOf, Trouble, Undo } from "./parts";

export function AddToLog({ form, games }: { form: Form; games: Entry[] }) {
  const { log, files, page } = form;
  const [tried, setTried] = useState(false);
  const { known, revised } = sortedAgainst(log.events, [{ id: "", games }]);
  const earlier = revised[0]?.logged;
  const { date, system, speed } = headOf({ id: "", games });

  const add = once(() => {
    setTried(true);
    if (known === 0) {
      log.apply(withIds([games], log.events));
    }
  });
  const update = once(() => {
    setTried(true);
    log.apply([{ id: earlier?.id ?? "", games }], "update");
  });
  const seeHistory = (event: Event) => {
    event.preventDefault();
    files.close("history");
    // The log may hold other ratings than this event's.
    const pool = (other: Entry) => other.system === system && other.speed === speed;
    const mixed = !log.events.map(headOf).every(pool);
    page.go("history", (fields) =>
      replaced(fields, "history", mixed ? { system, ...(speed ? { speed } : {}) } : {}),
    );
  };
  return (
    <>
      <TitleField form={form} />
      {earlier && (
        <p class="reason line">Your log has an event like this one: {nameOf(earlier)}.</p>
      )}
      <div class="actions">
        <button type="button" class="primary" onClick={earlier ? update : add}>
          {earlier ? "Update it in my log" : "Add to my log"}
        </button>
        {earlier && (
          <button type="button" onClick={add}>
            Add as another event
          </button>
        )}
        <span aria-live="polite">
          {known > 0 && !log.failure ? (
            <>
              In your log.{" "}
              <a href={toFragment(page.fields, "history")} onClick={seeHistory}>
                See the history
              </a>
            </>
          ) : (
            `It will be dated ${date}.`
          )}
        </span>
        {tried && log.undo?.action === "update" && <Undo undo={log.undo} />}
      </div>
      {tried && <Trouble log={log} />}
    </>
  );
}
