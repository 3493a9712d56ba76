// Whose games are these, if they name nobody? FIDE's calculation pages do not.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { carriedInto } from "./carried";
import { eventsOf, isLogged, listOf, type Person, peopleIn, today } from "./model";
import type { Store } from "./store";
import { importedGames } from "./table";

/** Two ratings further apart than this, and a point for each day between them, are two people's. */
const widestGap = 150;

const dayOf = ({ date }: Values): number => Date.parse(date?.slice(0, 10) || today()) / 86_400_000;

/** Undefined if the person has nothing on that list to judge by. A what-if tells nothing. */
function fits(person: string, event: Values, store: Store, core: Core): boolean | undefined {
  const daysTo = (sheet: Values) => Math.abs(dayOf(sheet) - dayOf(event)) || 0;
  const [nearest] = eventsOf(store, person)
    .filter((one) => isLogged(one) || "@card" in one.sheet)
    .map(({ sheet }) => sheet)
    .filter((sheet) => listOf(sheet, core) === listOf(event, core))
    .sort((one, other) => daysTo(one) - daysTo(other));
  if (!nearest) {
    return undefined;
  }
  const stated = Number("@games" in nearest ? importedGames(nearest)[0]?.rating : nearest.rating);
  if (event.rating === "unrated") {
    return !(stated > 0 && dayOf(nearest) < dayOf(event));
  }
  const open = { id: "", sheet: { ...event, "@person": person } };
  const carried = Number(carriedInto(store, open, { date: event.date ?? "" }, core).values.rating);
  const gaps = [stated, carried]
    .filter((rating) => rating > 0 && Number(event.rating) > 0)
    .map((rating) => Math.abs(rating - Number(event.rating)));
  return gaps.length === 0 ? undefined : Math.min(...gaps) <= widestGap + daysTo(nearest);
}

export const mayBeBornIn = ({ record }: Person, year: string | undefined): boolean =>
  !year || year === (record["birth-year"] || year);

/** `usual`, unless the year of birth or the rating cannot be theirs; or else one whose they can be. */
export function ownerOf(event: Values, usual: string, store: Store, core: Core) {
  const born = event["birth-year"];
  const people = peopleIn(store).filter((person) => mayBeBornIn(person, born));
  return (
    people.find(({ id }) => id === usual && fits(id, event, store, core) !== false) ??
    people.find(({ id }) => fits(id, event, store, core))
  );
}

/** What to call somebody until the user names them. */
export const labelOf = ({ "birth-year": born, rating }: Values): string =>
  born ? `Born in ${born}` : Number(rating) ? `Rated ${rating}` : "Unrated";
