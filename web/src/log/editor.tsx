import { useState } from "preact/hooks";
import { download } from "../components/export";
import { FilePicker } from "../components/file-panel";
import { ResultOptions } from "../components/result-options";
import { describeWithPlace } from "../core/phrases";
import type { Source } from "../files/protocol";
import type { Form } from "../state/form";
import { groupIntoEvents, logAsCsv, sameEvent } from "./entries";
import type { Entry, LoggedEvent } from "./storage";

const eventFields: [keyof Entry, string][] = [
  ["event", "Event"],
  ["date", "Date"],
  ["rating", "Own rating"],
  ["k", "K"],
  ["speed", "Speed"],
  ["period", "Rating list (year-month)"],
];

interface EventProps {
  games: LoggedEvent;
  /** The number in the log of its first game. */
  first: number;
  form: Form;
  replace(games: LoggedEvent): void;
}

function EventFields({ games, first, form, replace }: EventProps) {
  const [head] = games as [Entry];
  const blank = { round: "", colour: "", opponent: "", opponent_rating: "", opponent_rd: "" };
  const toPlay = form.core.catalogue.results.find(({ pending }) => pending)?.spelling ?? "";
  return (
    <div class="fold">
      <div class="fields">
        {eventFields.map(([column, label]) => (
          <label key={column} class="field">
            <span>{label}</span>
            <span class="control">
              <input
                type="text"
                value={head[column]}
                onInput={({ currentTarget }) =>
                  replace(games.map((game) => ({ ...game, [column]: currentTarget.value })))
                }
              />
            </span>
          </label>
        ))}
      </div>
      <ol class="rounds">
        {games.map((game, index) => {
          const edit = (changes: Partial<Entry>) =>
            replace(games.with(index, { ...game, ...changes }));
          const name = `Game ${first + index}`;
          return (
            <li key={index} class="round">
              <span>{first + index}</span>
              <input
                type="text"
                inputMode="decimal"
                aria-label={`${name} opponent`}
                placeholder="unrated"
                value={game.opponent_rating}
                onInput={({ currentTarget }) => edit({ opponent_rating: currentTarget.value })}
              />
              <select
                aria-label={`${name} result`}
                value={game.result}
                onInput={({ currentTarget }) => edit({ result: currentTarget.value })}
              >
                <ResultOptions form={form} />
              </select>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove game ${first + index}`}
                onClick={() => replace(games.toSpliced(index, 1))}
              >
                ×
              </button>
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <button
          type="button"
          onClick={() =>
            replace([...games, { ...(games.at(-1) ?? head), ...blank, result: toPlay }])
          }
        >
          Add a game
        </button>
        <button type="button" onClick={() => replace([])}>
          Remove this event
        </button>
      </div>
    </div>
  );
}

function EventFold(props: EventProps) {
  const [open, setOpen] = useState(false);
  const [head] = props.games as [Entry];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {head.date.slice(0, 10)} {head.event || "Unnamed event"} ({props.games.length})
      </summary>
      {open && <EventFields {...props} />}
    </details>
  );
}

export function LogEditor({ form }: { form: Form }) {
  const { log, files } = form;
  const [said, setSaid] = useState("");
  const [undo, setUndo] = useState<LoggedEvent[]>();

  const importFrom = async (source: Source) => {
    const order = form.values["date-order"];
    const { entries = [], errors } = await files.desk.run<{ entries: Entry[] }>({
      command: "log",
      options: order ? { "date-order": order } : {},
      source,
    });
    const known = new Set(groupIntoEvents(log.events.flat()).map((event) => logAsCsv([event])));
    const found = groupIntoEvents(entries);
    const fresh = found.filter(
      (event) =>
        !known.has(logAsCsv([event])) && !log.events.some((other) => sameEvent(other, event)),
    );
    setSaid(
      errors?.[0]
        ? `Nothing imported. ${describeWithPlace(errors[0], form.core)}`
        : `Events imported: ${fresh.length}. Already in the log: ${found.length - fresh.length}.`,
    );
    if (fresh.length > 0) {
      setUndo(undefined);
      log.replace([...log.events, ...fresh]);
    }
  };
  const replaceAt = (index: number, games: LoggedEvent) => {
    setUndo(games.length < (log.events[index]?.length ?? 0) ? log.events : undefined);
    log.replace(games.length > 0 ? log.events.with(index, games) : log.events.toSpliced(index, 1));
  };

  let next = 1;
  return (
    <>
      {(log.failure ?? log.locked) && (
        <p class="banner" role="alert">
          {log.failure ?? log.locked}
        </p>
      )}
      {log.events.length === 0 && !log.locked && (
        <p class="reason">
          Nothing yet. Add an event from the Event view, or import a log. It stays in this browser.
        </p>
      )}
      {log.events.map((games, index) => {
        const first = next;
        next += games.length;
        return (
          <EventFold
            key={index}
            games={games}
            first={first}
            form={form}
            replace={(edited) => replaceAt(index, edited)}
          />
        );
      })}
      <div class="actions">
        {log.events.length > 0 && (
          <button type="button" onClick={() => download("my-log.csv", logAsCsv(log.events))}>
            Export
          </button>
        )}
        {log.raw !== undefined && (
          <button type="button" onClick={() => download("my-log.json", log.raw ?? "")}>
            Download the stored data
          </button>
        )}
        {!log.locked && <FilePicker label="Import" take={importFrom} />}
        {undo && (
          <button
            type="button"
            onClick={() => {
              log.replace(undo);
              setUndo(undefined);
            }}
          >
            Undo the removal
          </button>
        )}
        <span aria-live="polite">{said}</span>
      </div>
    </>
  );
}
