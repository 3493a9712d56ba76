// Where a player card goes: to its own person, and to a new event unless it is that very event.

import type { Core } from "kfactor/core";
import type { Values } from "kfactor/messages";
import { differences, filtered, only, personFields, shown, withChanges } from "../state/fields";
import { namesText } from "../state/names";
import { listsOf, type Round, roundFields, roundsOf } from "../state/rounds";
import { nextSheet } from "./carried";
import { asTyped } from "./cells";
import { eventsOf, isCalled, listOf, newEventId, newPersonId, peopleIn } from "./model";
import { labelOf, mayBeBornIn, ownerOf } from "./owner";
import type { Patch, Store } from "./store";
import { importedGames } from "./table";

/** A card is dated by its last update, and a league goes on for months. */
const mostDaysApart = 120;

/** What the card said when it was last read. */
const lastCard = (sheet: Values): Values => JSON.parse(sheet["@card"] ?? "{}");

const typedForm = (sheet: Values): Values =>
  "@games" in sheet
    ? { ...only(sheet, ["@person", "@made", "@logged"]), ...asTyped(importedGames(sheet)) }
    : sheet;

/** The same name, list and season, and the same games as far as both go. */
function isSameEvent(sheet: Values, card: Values, core: Core): boolean {
  const old = "@card" in sheet ? lastCard(sheet) : sheet;
  const days = Math.abs(Date.parse(old.date ?? "") - Date.parse(card.date ?? "")) / 86_400_000;
  if (
    "@followed" in sheet ||
    (old.title ?? "") !== (card.title ?? "") ||
    listOf(old, core) !== listOf(card, core) ||
    days > mostDaysApart
  ) {
    return false;
  }
  const theirs = roundsOf(core, card);
  const pairs = roundsOf(core, typedForm(old)).flatMap((round, at) => {
    const other = theirs[at];
    return other && ![round.opponent, other.opponent].includes("?") ? [{ round, other }] : [];
  });
  const agree = ({ round, other }: (typeof pairs)[number]) =>
    (round.name && other.name ? round.name === other.name : round.opponent === other.opponent) &&
    (round.result === other.result || [round.result, other.result].includes("?") || days === 0);
  const isNamed = Boolean(card.title) || ("@card" in sheet && old.rating === card.rating);
  return isNamed && pairs.length > 0 && pairs.every(agree);
}

/** Takes what the card has to add, or has changed. All that the user has typed besides stays. */
function updated(sheet: Values, card: Values, core: Core): Values {
  const last = lastCard(sheet);
  const [mine, before, now] = [sheet, last, card].map((values) => roundsOf(core, values)) as [
    Round[],
    Round[],
    Round[],
  ];
  // Once a round has been removed or moved, the card's are no longer those of the same number.
  const isInStep = before.every(({ name }, at) => mine[at]?.name === name);
  const rounds = now.map((round, at) => {
    const news = Object.entries(round).filter(
      ([key, text]) => !["", "?"].includes(text) && text !== before[at]?.[key as keyof Round],
    );
    return isInStep ? { ...(mine[at] ?? round), ...Object.fromEntries(news) } : round;
  });
  const news = filtered(card, (name) => !roundFields.includes(name) && card[name] !== last[name]);
  return withChanges({ ...sheet, ...news }, listsOf([...rounds, ...mine.slice(now.length)]));
}

/** `usual` gets a card that names nobody, if it can be theirs. */
export function placeCard(store: Store, read: Values, usual: string, core: Core) {
  const [name = "", card] = [read["@name"], shown(read)];
  const owner = name
    ? peopleIn(store).find((one) => isCalled(one, name) && mayBeBornIn(one, card["birth-year"]))
    : ownerOf(card, usual, store, core);
  const label = name || labelOf(card);
  const person = owner?.id ?? newPersonId(store, label);
  const facts = name || !owner ? only(card, personFields) : {};
  const twin = eventsOf(store, person).findLast(({ sheet }) => isSameEvent(sheet, card, core));
  const id = twin?.id ?? newEventId();
  const sheet = twin
    ? updated(typedForm(twin.sheet), card, core)
    : { ...nextSheet(store, person, core, card), ...card, "@made": String(Date.now()) };
  const patch: Patch = {
    [`event.${id}`]: differences(twin?.sheet ?? {}, { ...sheet, "@card": JSON.stringify(card) }),
    [`person.${person}`]: owner
      ? { ...facts, ...owner.record }
      : { ...facts, name: label, aliases: name ? namesText([name]) : undefined, guest: "on" },
    page: { last: id },
  };
  return { id, patch };
}
