// A club's name and system, its copies, and its end.

import { useState } from "preact/hooks";
import { download } from "../components/export";
import { Field, Fields } from "../components/fields";
import { FilePicker } from "../components/file-panel";
import { Fold } from "../components/fold";
import { once } from "../components/once";
import { atFault } from "../components/settings";
import { backupIn } from "../people/backup";
import { Menu, TextField, Undo } from "../people/parts";
import { Backup } from "../people/transfer";
import { type Changes, differences, underSystem } from "../state/fields";
import { type Form, optionsFor, type ViewProps } from "../state/form";
import { disbanding } from "./changes";
import type { Keeper } from "./keeper";
import {
  commandOf,
  hasStarts,
  listOptionsOf,
  listSettings,
  logName,
  logOf,
  ratesGroups,
  ratingSettings,
  systemOf,
  tableName,
  tableOf,
} from "./log";
import { counts, playersIn } from "./model";
import { countOf } from "./words";

/** The one backup, which has the people of History too. */
export function ClubBackup(props: ViewProps) {
  const [refusal, setRefusal] = useState("");
  return (
    <>
      <Backup {...props}>
        <FilePicker
          label="Restore a backup"
          take={async (source) => {
            const isBackup = (await backupIn(source)) !== undefined;
            setRefusal(isBackup ? "" : source.name);
            await (isBackup && props.keeping.keep(source, {}));
          }}
        />
      </Backup>
      {refusal && (
        <p class="error" role="alert">
          {refusal} is no backup, whose name begins with “kfactor-backup”. For a file of results,
          choose “Open a file” under “All clubs”, and then “Make this a club”.
        </p>
      )}
    </>
  );
}

function Rules({ keeper }: { keeper: Keeper }) {
  const { club, core, store } = keeper;
  const key = `club.${club.id}`;
  const system = systemOf(club, core);
  const change = (changes: Changes) => keeper.commit({ [key]: changes }, "change of settings");
  const chooseSystem = (name: string) => {
    const record = store.get(key);
    change(differences(record, underSystem(record, name, false, core.catalogue, "elo")));
  };
  // Without a file it gets no further than the options.
  const { errors = [] } = core.ask("ladder", listOptionsOf(club, core));
  const form: Form = {
    ...keeper,
    command: "ladder",
    system,
    errors,
    values: club.settings,
    change,
    fromFile: true,
  };
  const hasGroups = club.results.some((result) => playersIn(result).length > 2 && counts(result));
  const options = optionsFor(core, "ladder", system);
  const main = ["k", "start"];
  const more = [...listSettings, ...ratingSettings].filter((name) => !main.includes(name));
  return (
    <div class="fields">
      <TextField
        label="Name of the club"
        value={store.get(key)["@name"] ?? ""}
        set={(name) => change({ "@name": name })}
        isWide
      />
      <Menu label="Rating system" value={system.name} choose={chooseSystem}>
        {core.catalogue.systems
          .filter(({ jobs }) => jobs.includes("ladder"))
          .map((one) => (
            <option key={one.name} value={one.name} disabled={hasGroups && !ratesGroups(one)}>
              {one.title}
              {ratesGroups(one) ? "" : " (singles only)"}
            </option>
          ))}
      </Menu>
      {options
        .filter(({ name }) => main.includes(name))
        .map((option) => (
          <Field key={option.name} form={form} option={option} placeholder="automatic" />
        ))}
      <div class="wide">
        <Fold title="More settings" wanted={atFault(form, more)}>
          <div class="fields">
            <Fields form={form} options={options} names={more} />
          </div>
        </Fold>
        <p class="reason">
          A change rates every game again.
          {hasStarts(club) && " The starting ratings under “Players” stay as they are."}
        </p>
      </div>
    </div>
  );
}

export function ClubSettings({ keeper }: { keeper: Keeper }) {
  const { club, core, store, title } = keeper;
  return (
    <>
      <div class="done">
        <Undo store={store} scope={club.id} />
      </div>
      <Rules keeper={keeper} />
      <div class="part">
        <h3>Backup</h3>
        <p class="reason">One file has every club, and moves them to another phone.</p>
        <ClubBackup {...keeper} />
      </div>
      {club.results.some(counts) && (
        <div class="part">
          <h3>Export</h3>
          <div class="actions">
            <button type="button" onClick={() => download(logName(club), logOf(club))}>
              Download the games
            </button>
            {hasStarts(club) && (
              <button type="button" onClick={() => download(tableName(club), tableOf(club))}>
                Download the starting ratings
              </button>
            )}
          </div>
          <p class="reason line">The command line then gives the same list:</p>
          <code>{commandOf(club, core, title)}</code>
        </div>
      )}
      <div class="part">
        <Fold title="Remove this club">
          <p>You can undo this only until the page is closed. Save a backup first.</p>
          <button
            type="button"
            onClick={once(() => keeper.commit(disbanding(store, club.id), "removal"))}
          >
            Remove it, with {countOf(club.results.length, "result")}
          </button>
        </Fold>
      </div>
    </>
  );
}
