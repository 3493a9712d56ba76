import type { Source } from "kfactor/files/source";
import { useMemo, useState } from "preact/hooks";
import { download } from "../components/export";
import { FilePicker } from "../components/file-panel";
import { once } from "../components/once";
import { describeWithPlace } from "../report/phrases";
import type { Form } from "../state/form";
import { checksum, type Entry, type LoggedEvent, withIds } from "./events";
import { type Sorted, sortedAgainst } from "./likeness";
import { nameOf, Undo } from "./parts";
import { eventsIn, logAsCsv } from "./table";
import type { Log } from "./use-log";

/** Swedish writes the local day as year-month-day. */
const today = () => new Date().toLocaleDateString("sv");

function lastExport({ exported }: Log, csv: string): string {
  if (!exported) {
    return "Never exported. A browser can clear its storage, so keep a copy.";
  }
  return `Last exported on ${exported.day}${exported.checksum === checksum(csv) ? "" : ", and changed since"}.`;
}

function Revisions({
  log,
  revised,
  done,
}: {
  log: Log;
  revised: Sorted["revised"];
  done(said: string): void;
}) {
  const take = (changes: LoggedEvent[], said: string) =>
    once(() => {
      log.apply(changes, "import");
      done(said);
    });
  return (
    <div class="banner">
      <p>These look like events in your log, but differ. Nothing is done with them yet.</p>
      <ul>
        {revised.map(({ event, logged }) => (
          <li key={logged.id}>
            {nameOf(event)} in the file; {nameOf(logged)} in your log
          </li>
        ))}
      </ul>
      <div class="actions">
        <button
          type="button"
          onClick={take(
            revised.map(({ event, logged }) => ({ ...event, id: logged.id })),
            `Events updated: ${revised.length}.`,
          )}
        >
          Update from the file
        </button>
        <button type="button" onClick={once(() => done("Your own versions are kept."))}>
          Keep mine
        </button>
        <button
          type="button"
          onClick={take(
            withIds(
              revised.map(({ event }) => event.games),
              log.events,
            ),
            `Events added: ${revised.length}.`,
          )}
        >
          Keep both
        </button>
      </div>
    </div>
  );
}

/** Export, import and undo. */
export function Transfer({ form: { log, files, values, core } }: { form: Form }) {
  const [said, setSaid] = useState("");
  const [revised, setRevised] = useState<Sorted["revised"]>([]);
  const csv = useMemo(() => logAsCsv(log.events), [log.events]);

  const importFrom = async (source: Source) => {
    const order = values["date-order"];
    const { entries = [], errors } = await files.desk.run<{
      entries: (Entry & { event_id: string })[];
    }>({
      command: "log",
      options: order ? { "date-order": order } : {},
      source,
    });
    const { known, fresh, revised: found } = sortedAgainst(log.events, eventsIn(entries));
    const named = withIds(
      fresh.map(({ games }) => games),
      [...log.events, ...fresh],
    );
    if (fresh.length > 0) {
      log.apply(
        fresh.map(({ id, games }, index) => ({
          id: id || (named[index] as LoggedEvent).id,
          games,
        })),
        "import",
      );
    }
    setRevised(found);
    setSaid(
      errors?.[0]
        ? `Nothing imported. ${describeWithPlace(errors[0], core)}`
        : `Events imported: ${fresh.length}. Already in the log: ${known}.`,
    );
  };
  const exportAll = () => {
    download("my-log.csv", csv);
    log.noteExport({ day: today(), checksum: checksum(csv) });
  };
  const finish = (text: string) => {
    setRevised([]);
    setSaid(text);
  };
  const { undo } = log;
  return (
    <>
      <div class="actions">
        {log.events.length > 0 && (
          <button type="button" onClick={exportAll}>
            Export
          </button>
        )}
        {log.raw !== undefined && (
          <button type="button" onClick={() => download("my-log.json", log.raw ?? "")}>
            Download the stored data
          </button>
        )}
        <FilePicker label="Import" take={importFrom} />
        <Undo
          undo={
            undo && {
              ...undo,
              run: () => {
                undo.run();
                finish("");
              },
            }
          }
        />
      </div>
      <p class="reason line" aria-live="polite">
        {said} {log.events.length > 0 && lastExport(log, csv)}
      </p>
      {revised.length > 0 && <Revisions log={log} revised={revised} done={finish} />}
    </>
  );
}
