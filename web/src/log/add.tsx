import { useState } from "preact/hooks";
import type { EventReport } from "../core/reports";
import type { Form } from "../state/form";
import { toFragment } from "../state/link";
import { loggedEvent, sameEvent } from "./entries";

export function AddToLog({ form, report }: { form: Form; report: EventReport }) {
  const { log, values } = form;
  const event = loggedEvent(
    report,
    values.title ?? "",
    form.system.inputs.includes("k") ? (values.k ?? "") : "",
  );
  const [tried, setTried] = useState(false);
  const logged = log.events.some((other) => sameEvent(other, event));
  const add = () => {
    setTried(true);
    if (!logged && !log.locked) {
      log.replace([...log.events, event]);
    }
    form.files.keep("history", undefined);
  };
  const failure = tried && (log.failure ?? log.locked);
  return (
    <>
      <label class="field">
        <span>Name of the event</span>
        <span class="control">
          <input
            type="text"
            value={values.title ?? ""}
            onInput={({ currentTarget }) => form.change({ title: currentTarget.value })}
          />
        </span>
      </label>
      <div class="actions">
        <button type="button" class="primary" onClick={add}>
          Add to my log
        </button>
        <span aria-live="polite">
          {logged && !failure ? (
            <>
              In your log. <a href={toFragment({ view: "history", values })}>See the history</a>
            </>
          ) : (
            `It will be dated ${report.date}.`
          )}
        </span>
      </div>
      {failure && (
        <p class="error" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
