// A club's results, the latest first, each to correct or remove.

import { useMemo, useState } from "preact/hooks";
import { once } from "../components/once";
import { useLimit } from "../report/use-limit";
import { striking } from "./changes";
import { draftOf, useDraft } from "./draft";
import type { Keeper } from "./keeper";
import { counts, type Result, spelling } from "./model";
import { Done } from "./moves";
import { Recorder } from "./recorder";
import { sentenceOf } from "./words";

const keyOf = ({ sheet, number }: Result): string => `${sheet}.${number}`;

function Correction({ keeper, result, close }: { keeper: Keeper; result: Result; close(): void }) {
  const drafting = useDraft(keeper.club, () => draftOf(result));
  const sentence = sentenceOf(result, keeper.club);
  const remove = () => {
    keeper.commit(striking(result), "removal", `Removed: ${sentence}`);
    close();
  };
  return (
    <>
      <p class="banner">Correcting: {sentence}</p>
      <Recorder keeper={keeper} drafting={drafting} corrected={result} onSaved={close}>
        <button type="button" onClick={once(remove)}>
          Remove
        </button>
        <button type="button" onClick={once(close)}>
          Cancel
        </button>
      </Recorder>
    </>
  );
}

export function Results({ keeper }: { keeper: Keeper }) {
  const { club, page } = keeper;
  const [search, setSearch] = useState("");
  const found = useMemo(() => {
    const words = search.split(" ").map(spelling).filter(Boolean);
    const fits = (result: Result) => {
      const text = `${result.day} ${result.title} ${sentenceOf(result, club)}`.toLowerCase();
      return words.every((word) => text.includes(word));
    };
    return (words.length > 0 ? club.results.filter(fits) : club.results).toReversed();
  }, [club, search]);
  const { shown, more } = useLimit(found.length, 20);
  const open = (item?: string) => page.showClub({ id: club.id, pane: "Results", item });
  const { item } = page.club ?? {};
  const corrected = item && club.results.find((result) => keyOf(result) === item);
  if (corrected) {
    return <Correction key={item} keeper={keeper} result={corrected} close={() => open()} />;
  }
  return (
    <>
      <Done keeper={keeper} />
      <h3>{club.results.length > 0 ? "Tap a result to correct it" : "No results yet"}</h3>
      {club.results.length > 10 && (
        <input
          type="search"
          class="search"
          aria-label="Search results"
          placeholder="Search by name, day or title"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <ul class="entries" aria-label="Results">
        {found.slice(0, shown).map((result, at) => (
          <li key={keyOf(result)}>
            {result.day !== found[at - 1]?.day && <p class="day">{result.day || "Undated"}</p>}
            <button type="button" onClick={once(() => open(keyOf(result)))}>
              <span>{sentenceOf(result, club)}</span>{" "}
              <span class="reason">
                {counts(result) ? result.title : "Does not count: a player stands twice"}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
