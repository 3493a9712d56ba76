// Into the log and out of it: the backup, an import, and the file that History has open.

import type { Core } from "kfactor/core";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../components/export";
import { FilePicker } from "../components/file-panel";
import { once } from "../components/once";
import type { Job } from "../files/protocol";
import { filtered, only } from "../state/fields";
import type { Form, ViewProps } from "../state/form";
import { backupOf, checksumOf, namesOfRecords } from "./backup";
import { eventsOf, isLogged, peopleIn, today } from "./model";
import { Menu, optionsOf, Undo } from "./parts";
import { everythingStored } from "./storage";
import type { Store } from "./store";

function Outcome({ keeping, store, core }: Pick<ViewProps, "keeping" | "store" | "core">) {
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
          <p>The file has these in another form. They are left as they are.</p>
          <ul>
            {namesOfRecords(keys, store, core).map((name, at) => (
              <li key={at}>{name}</li>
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

export function saveBackup(store: Store, core: Core): void {
  download(`kfactor-backup-${today()}.json`, backupOf(store, core));
  store.apply({ page: { "backup-day": today(), "backup-sum": checksumOf(store) } });
}

/** `children` are the buttons that bring a file in. */
export function Backup({
  store,
  core,
  keeping,
  children,
}: ViewProps & { children: ComponentChildren }) {
  const hasAny = store.all("event").length + store.all("club").length > 0;
  const sum = checksumOf(store);
  const { "backup-day": day, "backup-sum": savedSum } = store.get("page");
  return (
    <>
      <div class="actions">
        {hasAny && (
          <button type="button" onClick={() => saveBackup(store, core)}>
            Save a backup
          </button>
        )}
        {store.fault && !store.isBlocked && (
          <button type="button" onClick={() => download("kfactor-stored.json", everythingStored())}>
            Download the stored data
          </button>
        )}
        {children}
      </div>
      <Outcome store={store} core={core} keeping={keeping} />
      {hasAny && (
        <p class="reason line">
          {day
            ? `Last backup on ${day}${savedSum === sum ? "" : ", and changed since"}.`
            : "No backup yet. A browser can clear its storage, so keep a copy."}
        </p>
      )}
    </>
  );
}

export function Transfer({ form }: { form: Form }) {
  const { store, keeping, values } = form;
  return (
    <Backup {...form}>
      <FilePicker
        label="Import"
        take={(source) => keeping.keep(source, only(values, ["date-order"]))}
      />
      <Undo store={store} />
    </Backup>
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
