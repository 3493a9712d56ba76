import type { HistoryReport } from "kfactor/reports";
import { useRef, useState } from "preact/hooks";
import { Fields, TitleField } from "../components/fields";
import { once } from "../components/once";
import { Rounds } from "../components/rounds";
import { Settings } from "../components/settings";
import { useLimit } from "../report/use-limit";
import { carriedTo, withChanges } from "../state/fields";
import { type Form, optionsFor, requestOf, systemNamed } from "../state/form";
import { asItem, type Round } from "../state/rounds";
import { keptEvent } from "../state/tab";
import { cellsOf, fieldsOf, notSettings, roundOf, withFields } from "./cells";
import type { Entry } from "./games";
import {
  countOf,
  isImported,
  isLogged,
  type KeptEvent,
  listOf,
  nameOf,
  peopleIn,
  removal,
  withGames,
} from "./model";
import { Menu, optionsOf } from "./parts";
import { importedGames } from "./table";

interface EventProps {
  event: KeptEvent;
  /** The number in the log of its first game. */
  first: number;
  around: Form;
}

function gameOf({ game, ...round }: Round & { game?: Entry }, last: Entry): Entry {
  const next = /^\d+$/.test(last.round) ? String(Number(last.round) + 1) : "";
  const added = { ...last, round: next, game_id: "", rating_diff: "", opening: "" };
  return { ...(game ?? added), ...cellsOf(round) };
}

/** The fields of the Event view, on imported games. The library checks them in the same way. */
function ImportedFields({ event, first, around }: EventProps) {
  const { core, store } = around;
  const games = importedGames(event.sheet);
  const values = fieldsOf(games);
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const { errors = [] } = core.ask(
    "event",
    {
      ...requestOf(options, values),
      rating: values.rating || "unrated", // it may follow from the events before
      opponents: games.map((game) => asItem(game.opponent_rating) || "0").join(", "),
      results: games.map((game) => asItem(game.result) || "?").join(", "),
    },
    { parts: [] },
  );
  const keep = (edited: Entry[]) =>
    store.apply(
      { [`event.${event.id}`]: withGames(event.sheet, edited) },
      edited.length < games.length ? "removal" : "change to the event",
    );
  const form: Form = {
    ...around,
    command: "event",
    fromFile: false,
    values,
    system,
    errors,
    change: (changes) => keep(withFields(games, withChanges(values, changes))),
    chooseSystem: (name) =>
      keep(withFields(games, { ...carriedTo(name, values, core.catalogue), system: name })),
  };
  const placed = ["rating", "date", "last-day"];
  return (
    <div class="fields">
      <TitleField form={form} />
      <Fields form={form} options={options} names={placed} />
      <Rounds
        form={form}
        rounds={games.map((game) => ({ ...roundOf(game), game }))}
        store={(rounds) => keep(rounds.map((round) => gameOf(round, games.at(-1) as Entry)))}
        firstInLog={first}
      />
      <Settings job="history" form={form} placed={[...placed, ...notSettings]} />
    </div>
  );
}

function Opened(props: EventProps) {
  const { id, sheet } = props.event;
  const { store, page, files } = props.around;
  const people = peopleIn(store);
  const key = `event.${id}`;
  const edit = () => {
    files.keep("event", undefined);
    page.openEvent(keptEvent(store, id), "event");
  };
  const give = (person: string) =>
    store.apply({ [key]: { "@person": person } }, "choice of player");
  return (
    <div class="fold">
      {isImported(props.event) && !("@followed" in sheet) && <ImportedFields {...props} />}
      {people.length > 1 && sheet["@person"] && (
        <Menu label="Whose event" value={sheet["@person"]} choose={give}>
          {optionsOf(people)}
        </Menu>
      )}
      <div class="actions">
        {!isImported(props.event) && (
          <button type="button" onClick={edit}>
            Open in Event
          </button>
        )}
        <button
          type="button"
          onClick={once(() => store.apply({ [key]: removal(sheet) }, "removal"))}
        >
          Remove this event
        </button>
      </div>
    </div>
  );
}

function EventFold({
  problem,
  whose,
  ...props
}: EventProps & { problem?: number; whose?: string }) {
  const [open, setOpen] = useState(false);
  const { event, around } = props;
  const notes = [whose, listOf(event.sheet, around.core), !isLogged(event) && "not in the log"];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {nameOf(event, around.core)} <span class="reason">{notes.filter(Boolean).join(", ")}</span>
        {problem && <b class="error"> Check game {problem}</b>}
      </summary>
      {open && <Opened {...props} />}
    </details>
  );
}

interface ListProps extends Pick<HistoryReport, "problems"> {
  form: Form;
  events: KeptEvent[];
  /** They are several people's. */
  named: boolean;
}

export function EventList({ form, events, problems, named }: ListProps) {
  const people = peopleIn(form.store);
  let next = 1;
  const numbered = events.map((event) => {
    const first = next;
    next += isLogged(event) ? countOf(event, form.core) : 0;
    const owner = people.find(({ id }) => id === event.sheet["@person"]);
    return {
      event,
      first,
      whose: owner ? (named ? owner.name : undefined) : "from a link",
      problem: problems.find(({ line }) => line >= first && line < next)?.line,
    };
  });
  // The latest, and any that needs mending.
  const { shown, more } = useLimit(numbered.length, 10);
  const marked = useRef(new Set<string>()).current; // they stay in sight once mended
  for (const { event } of numbered.filter(({ problem }) => problem)) {
    marked.add(event.id);
  }
  const listed = numbered.filter(
    ({ event }, index) => marked.has(event.id) || index >= numbered.length - shown,
  );
  return (
    <>
      {more}
      {listed.map((item) => (
        <EventFold key={item.event.id} {...item} around={form} />
      ))}
    </>
  );
}
