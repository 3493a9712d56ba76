import { type Club, type Game, nameIn } from "./model";

export const countOf = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export const sideName = (club: Club, players: string[]): string =>
  players.map((id) => nameIn(club, id)).join(" & ");

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "Ann beat Bob 11–9", or "1. Ann, 2. Bob, 2. Cy". */
export function sentenceOf({ sides }: Game, club: Club): string {
  const [first, second, third] = sides;
  if (!first || !second || third) {
    return sides
      .map(
        ({ players, place, score }) =>
          `${place}. ${sideName(club, players)}${score && ` (${score})`}`,
      )
      .join(", ");
  }
  const verb = first.place === second.place ? "drew with" : "beat";
  const score =
    first.score && ` ${first.score}${second.score.startsWith("-") ? " to " : "–"}${second.score}`;
  return `${sideName(club, first.players)} ${verb} ${sideName(club, second.players)}${score}`;
}
