// Into the log and out of it: the backup, an import, and the file that History has open.

import { useMemo, useState } from "preact/hooks";
import { download } from "../components/export";
import { FilePicker } from "../components/file-panel";
import { once } from "../components/once";
import type { Job } from "../files/protocol";
import { filtered, only } from "../state/fields";
import type { Form } from "../state/form";
import { backupOf, checksumOf } from "./backup";
import { eventsOf, isLogged, nameOf, peopleIn, today } from "./model";
import { Menu, optionsOf, Undo } from "./parts";
import { everythingStored } from "./storage";
import { stateOf } from "./table";

function Outcome({ form: { keeping, store, core } }: { form: Form }) {
  const { said, warnings = [], rivals = {} } = keeping.outcome ?? {};
  const keys = Object.keys(rivals);
  return (
    <div aria-live="polite">
      {[said, ...warnings].filter(Boolean).map((text) => (
        <p key={text} class="reason line">
          {text}
        </p>
      ))}
      {keys.length > 0 && (
        <div class="banner">
          <p>The file has these events in another form. They are left as they are.</p>
          <ul>
            {keys.map((key) => (
              <li key={key}>{nameOf({ id: key, sheet: store.get(key) }, core)}</li>
            ))}
          </ul>
          <div class="actions">
            <button type="button" onClick={once(() => keeping.settle(false))}>
              Keep mine
            </button>
            <button type="button" onClick={once(() => keeping.settle(true))}>
              Update from the file
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

export function Transfer({ form }: { form: Form }) {
  const { store, core, keeping, values } = form;
  const events = eventsOf(store);
  const sum = useMemo(() => checksumOf(store), [stateOf(store, events)]);
  const { "backup-day": day, "backup-sum": savedSum } = store.get("page");
  const backUp = () => {
    download(`kfactor-backup-${today()}.json`, backupOf(store, core));
    store.apply({ page: { "backup-day": today(), "backup-sum": sum } });
  };
  return (
    <>
      <div class="actions">
        {events.length > 0 && (
          <button type="button" onClick={backUp}>
            Save a backup
          </button>
        )}
        {store.fault && !store.isBlocked && (
          <button type="button" onClick={() => download("kfactor-stored.json", everythingStored())}>
            Download the stored data
          </button>
        )}
        <FilePicker
          label="Import"
          take={(source) => keeping.keep(source, only(values, ["date-order"]))}
        />
        <Undo store={store} />
      </div>
      <Outcome form={form} />
      {events.length > 0 && (
        <p class="reason line">
          {day
            ? `Last backup on ${day}${savedSum === sum ? "" : ", and changed since"}.`
            : "No backup yet. A browser can clear its storage, so keep a copy."}
        </p>
      )}
    </>
  );
}

/** Adds the open file to the log, read as it is now. */
export function KeepFile({ form, job }: { form: Form; job: Job }) {
  const { store, files, keeping } = form;
  const [chosen, choose] = useState("");
  const [hasFailed, setFailed] = useState(false);
  const keep = async () => {
    const options = filtered(job.options, (name) => name !== "target");
    const isKept = await keeping.keep(job.source, options, { players: job.players, chosen });
    setFailed(!isKept);
    if (isKept) {
      files.close("history");
    }
  };
  return (
    <div class="fields">
      {eventsOf(store).some(isLogged) && (
        <Menu label="Whose games" value={chosen} choose={choose}>
          {optionsOf([{ id: "", name: "As the file names them" }, ...peopleIn(store)])}
        </Menu>
      )}
      <div class="wide actions">
        <button type="button" class="primary" onClick={once(() => void keep())}>
          Add to my log
        </button>
        <span>It stays in this browser. No game counts twice.</span>
      </div>
      {hasFailed && <p class="error">{keeping.outcome?.said}</p>}
    </div>
  );
}
