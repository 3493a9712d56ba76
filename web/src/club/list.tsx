import type { Values } from "kfactor/messages";
import { useMemo, useState } from "preact/hooks";
import { once } from "../components/once";
import { checksumOf } from "../people/backup";
import { Menu } from "../people/parts";
import { saveBackup } from "../people/transfer";
import { Warnings } from "../report/notes";
import { describe } from "../report/phrases";
import { RatingList } from "../report/rating-list";
import { withChanges } from "../state/fields";
import type { Form } from "../state/form";
import { namesIn, namesText } from "../state/names";
import type { Keeper } from "./keeper";
import { listOptionsOf, systemOf, withoutTable } from "./log";
import { counts, ofTitle, playersIn } from "./model";
import { rate, useAnswer } from "./rating";
import { Sharing } from "./sharing";
import { TitleMenu } from "./title-menu";
import { countOf } from "./words";

const periods = [
  ["1", "Today"],
  ["7", "Last 7 days"],
  ["28", "Last 4 weeks"],
  ["", "None"],
];

/** The first of so many days that end today. */
function firstOf(days: number): string {
  const day = new Date();
  day.setDate(day.getDate() + 1 - days);
  return day.toLocaleDateString("sv");
}

/** The phone may hold the only copy. */
function Reminder({ keeper: { club, core, store } }: { keeper: Keeper }) {
  const { "backup-day": day = "", "backup-sum": sum } = store.get("page");
  const isDue = club.results.length >= 10 && day < firstOf(28) && sum !== checksumOf(store);
  return isDue ? (
    <p class="banner">
      The club is only in this browser, and{" "}
      {day ? `the last backup is of ${day}` : "has no backup yet"}.{" "}
      <button type="button" class="link" onClick={once(() => saveBackup(store, core))}>
        Back it up now
      </button>
    </p>
  ) : null;
}

export function ClubList({ keeper }: { keeper: Keeper }) {
  const { club, core, title } = keeper;
  const [days, setDays] = useState("7");
  const [browsing, setBrowsing] = useState<Values>({});

  // A file's games may have no days.
  const isDated = ofTitle(club, title).results.some((result) => result.day && counts(result));
  const options = {
    ...listOptionsOf(club, core, title),
    ...(days && isDated ? { "changes-since": firstOf(Number(days)) } : {}),
  };
  // One who was charted may have been renamed since, or have no game of this title.
  const player = useMemo(() => {
    const wanted = namesIn(browsing.player);
    const games = wanted.length > 0 ? ofTitle(club, title).results.filter(counts) : [];
    const names = [...new Set(games.flatMap(playersIn))].map((id) => club.players.get(id)?.name);
    return namesText(wanted.filter((name) => names.includes(name)));
  }, [club, title, browsing.player]);
  const asked = withChanges({ ...options, ...browsing }, { player });
  const { answer = {}, stale } = useAnswer(
    (wanted) => rate(club, core, asked, { wanted }),
    [club, JSON.stringify(asked)],
  );
  const { view, report, errors = [] } = answer;
  const form: Form = {
    ...keeper,
    command: "ladder",
    system: systemOf(club, core),
    errors,
    values: browsing,
    change: (changes) => setBrowsing((old) => withChanges(old, changes)),
  };
  // Names that are alike were queried when they were added.
  const notes = (view?.notes ?? [])
    .filter(({ offers }) => offers.length === 0)
    .map((note) => ({
      ...note,
      phrase: note.phrase.map((one) => (typeof one === "string" ? withoutTable(one, club) : one)),
    }));
  const isShort = (report?.pool_size ?? 0) <= 12 && !browsing.search;
  return (
    <div class={`details club-list${isShort ? " short" : ""}`} aria-busy={stale}>
      <TitleMenu keeper={keeper} />
      {errors[0] && (
        <p class="banner" role="alert">
          There is no list. {describe(errors[0], core)}
        </p>
      )}
      {!view && !errors[0] && (
        <p class="card reason">{stale ? "Rating…" : "The list begins with the first result."}</p>
      )}
      {view && !browsing.search && report?.players.length === 0 && (
        <p class="card reason">
          Nobody is on the list. It leaves out the retired, and those below “Fewest games” under
          “Club”.
        </p>
      )}
      <Warnings notes={notes} form={form} />
      <RatingList job={{ form, report, view }}>
        {view && report && (
          <p class="reason line">
            {view.headline.subject}
            {report.k !== null && `, K ${report.k}`}. {countOf(report.played, "game")}
            {title && ` of ${title}`}.
          </p>
        )}
        <div class="part on-screen">
          <Menu label="Changes shown" value={days} choose={setDays}>
            {periods.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Menu>
          <Sharing keeper={keeper} options={options} />
        </div>
      </RatingList>
      <Reminder keeper={keeper} />
    </div>
  );
}
