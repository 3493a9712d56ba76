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
import { type Entry, headOf, type LoggedEvent } from "./events";
import { fieldsOf, notSettings, withFields } from "./fields";
import { nameOf, Trouble } from "./parts";
import { Transfer } from "./transfer";

interface EventProps {
  event: LoggedEvent;
  /** The number in the log of its first game. */
  first: number;
  around: Form;
}

type LoggedRound = Round & { game?: Entry };

const roundOf = (game: Entry): LoggedRound => ({
  game,
  opponent: game.opponent_rating,
  result: game.result,
  name: game.opponent,
  colour: game.colour,
  rd: game.opponent_rd,
  title: game.opponent_title,
  federation: game.opponent_federation,
  quick: "",
  handicap: "",
});

function gameOf(
  { game, opponent, result, name, colour, rd, title, federation }: LoggedRound,
  last: Entry,
): Entry {
  const next = { ...last, round: /^\d+$/.test(last.round) ? String(Number(last.round) + 1) : "" };
  const rating = opponent === "bye" ? "" : opponent;
  return {
    ...(game ?? next),
    opponent_rating: rating,
    result,
    opponent: name,
    colour,
    opponent_rd: rd,
    opponent_title: title,
    opponent_federation: federation,
  };
}

/** The fields of the Event view, on a logged event. The library checks them in the same way. */
function EventFields({ event, first, around }: EventProps) {
  const { core, log } = around;
  const values = fieldsOf(event);
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const { errors = [] } = core.ask(
    "event",
    {
      ...requestOf(options, values),
      rating: values.rating || "unrated", // it may follow from the events before
      opponents: event.games.map((game) => asItem(game.opponent_rating) || "0").join(", "),
      results: event.games.map((game) => asItem(game.result) || "?").join(", "),
    },
    { parts: [] },
  );
  const form: Form = {
    ...around,
    command: "event",
    fromFile: false,
    values,
    system,
    errors,
    change: (changes) => log.apply([withFields(event, withChanges(values, changes))]),
    chooseSystem: (name) =>
      log.apply(
        [withFields(event, { ...carriedTo(name, values, core.catalogue), system: name })],
        "change of system",
      ),
  };
  const store = (rounds: LoggedRound[]) => {
    const games = rounds.map((round) => gameOf(round, event.games.at(-1) as Entry));
    log.apply([{ ...event, games }], games.length < event.games.length ? "removal" : undefined);
  };
  const placed = ["rating", "date", "last-day"];
  return (
    <div class="fold">
      <div class="fields">
        <TitleField form={form} />
        <Fields form={form} options={options} names={placed} />
        <Rounds form={form} rounds={event.games.map(roundOf)} store={store} firstInLog={first}>
          <button
            type="button"
            onClick={once(() => log.apply([{ ...event, games: [] }], "removal"))}
          >
            Remove this event
          </button>
        </Rounds>
        <Settings job="history" form={form} placed={[...placed, ...notSettings]} />
      </div>
    </div>
  );
}

function EventFold({ problem, ...props }: EventProps & { problem?: number }) {
  const [open, setOpen] = useState(false);
  const { event, around } = props;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {nameOf(event)}{" "}
        <span class="reason">{systemNamed(around.core, headOf(event).system || "fide").title}</span>
        {problem && <b class="error"> Check game {problem}</b>}
      </summary>
      {open && <EventFields {...props} />}
    </details>
  );
}

export function LogEditor({ form, problems }: { form: Form } & Pick<HistoryReport, "problems">) {
  const { log } = form;
  let next = 1;
  const numbered = log.events.map((event) => {
    const first = next;
    next += event.games.length;
    return {
      event,
      first,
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
      <Trouble log={log} />
      {log.events.length === 0 && !log.locked && (
        <p class="reason">
          Nothing yet. Add an event from the Event view, or import a log. It stays in this browser.
        </p>
      )}
      <Transfer form={form} />
      {more}
      {listed.map((item) => (
        <EventFold key={item.event.id} {...item} around={form} />
      ))}
    </>
  );
}
