// A result while it is being entered.

import { useRef, useState } from "preact/hooks";
import { today } from "../people/model";
import { tidy } from "./log";
import { type Club, counts, type Game, playersIn, type Side } from "./model";

export interface DraftSide {
  players: string[];
  score: string;
  /** It shares the place of the side above. */
  isLevel: boolean;
}

export interface Draft {
  /** Only "many" has other than two sides. */
  kind: "singles" | "teams" | "many";
  sides: DraftSide[];
  hasScores: boolean;
  title: string;
  /** Empty for the day on which it is saved. */
  day: string;
  /** The side that takes the next name, if the user has said so. */
  open?: number;
}

const sideOf = (...players: string[]): DraftSide => ({ players, score: "", isLevel: false });

export const blank: Draft = {
  kind: "singles",
  sides: [sideOf(), sideOf()],
  hasScores: false,
  title: "",
  day: "",
};

/** The next game of an evening is mostly of the same kind. */
export const cleared = (draft: Draft): Draft => ({
  ...draft,
  sides: draft.kind === "many" ? [] : blank.sides,
  open: undefined,
});

export function asKind(draft: Draft, kind: Draft["kind"]): Draft {
  const most = kind === "singles" ? 1 : undefined;
  const sides =
    kind === "many"
      ? draft.sides.filter(({ players }) => players.length > 0)
      : [0, 1]
          .map((at) => draft.sides[at] ?? sideOf())
          .map((side) => ({ ...side, players: side.players.slice(0, most) }));
  return { ...draft, kind, sides, open: undefined };
}

export const withSide = (draft: Draft, at: number, changes: Partial<DraftSide>): Draft => ({
  ...draft,
  sides: draft.sides.map((side, index) => (index === at ? { ...side, ...changes } : side)),
});

export function nextSide({ kind, sides, open }: Draft): number {
  const isFull = (sides[0]?.players.length ?? 0) >= (kind === "teams" ? 2 : 1);
  return open ?? (kind === "many" ? sides.length : Number(isFull));
}

export function keeping(draft: Draft, keeps: (id: string) => boolean): Draft {
  if (playersIn(draft).every(keeps)) {
    return draft;
  }
  const sides = draft.sides.map((side) => ({ ...side, players: side.players.filter(keeps) }));
  return asKind({ ...draft, sides }, draft.kind);
}

/** A second tap on a name takes it out again. */
export function picking(draft: Draft, id: string): Draft {
  if (playersIn(draft).includes(id)) {
    return keeping(draft, (other) => other !== id);
  }
  const at = nextSide(draft);
  const side = draft.sides[at];
  if (!side) {
    return { ...draft, sides: [...draft.sides, sideOf(id)] };
  }
  const players = draft.kind === "singles" ? [id] : [...side.players, id];
  return {
    ...withSide(draft, at, { players }),
    open: draft.kind === "teams" ? draft.open : undefined,
  };
}

export const placesIn = ({ sides }: Draft): number[] =>
  sides.map(
    (_side, at) =>
      sides.findLastIndex((one, index) => index <= at && (index === 0 || !one.isLevel)) + 1,
  );

const scoreIn = ({ score }: DraftSide): string => score.trim().replace(",", ".").replace("−", "-");

export const hasSides = ({ sides }: Draft): boolean =>
  sides.length > 1 && sides.every(({ players }) => players.length > 0);

const hasAllScores = ({ hasScores, sides }: Draft): boolean =>
  hasScores && sides.every((side) => /^-?\d{1,9}(\.\d{1,6})?$/.test(scoreIn(side)));

/** Why a draft that has its sides cannot be saved. */
export function flawIn(draft: Draft): string | undefined {
  if (!counts(gameOf(draft))) {
    return "A player stands twice in this game. Tap the name, and choose again.";
  }
  if (draft.hasScores && draft.sides.some(scoreIn) && !hasAllScores(draft)) {
    return "Give each side a number for its score, or none of them.";
  }
  if (draft.day !== "" && !/^(19|2\d)\d\d-/.test(draft.day)) {
    return "The year needs four digits, as in 2026.";
  }
  return draft.day.replaceAll("?", "0") > today() // a file may not know the month or the day
    ? "That day is still to come. Choose today or an earlier one."
    : undefined;
}

/** In the order of the scores, the highest first, if that is not the order already. */
export function byScores(draft: Draft): Draft | undefined {
  if (!hasAllScores(draft)) {
    return undefined;
  }
  const value = (side: DraftSide | undefined) => Number(side && scoreIn(side));
  const sides = draft.sides
    .toSorted((one, other) => value(other) - value(one))
    .map((side, at, all) => ({ ...side, isLevel: value(side) === value(all[at - 1]) }));
  const sorted = { ...draft, sides, open: undefined };
  const order = (one: Draft) => [playersIn(one), placesIn(one)].join();
  return order(sorted) === order(draft) ? undefined : sorted;
}

export function gameOf(draft: Draft, usualDay = today()): Game {
  const places = placesIn(draft);
  return {
    day: draft.day || usualDay,
    title: tidy(draft.title).replaceAll(";", ","), // a semicolon parts the conditions of `where`
    sides: draft.sides.map(
      (side, at): Side => ({
        players: side.players,
        place: places[at] ?? 1,
        score: hasAllScores(draft) ? scoreIn(side) : "",
      }),
    ),
  };
}

export const draftOf = ({ day, title, sides }: Game): Draft => ({
  kind: sides.length > 2 ? "many" : playersIn({ sides }).length > 2 ? "teams" : "singles",
  sides: sides.map(({ players, score, place }, at) => ({
    players,
    score,
    isLevel: place === sides[at - 1]?.place,
  })),
  hasScores: sides.some(({ score }) => score !== ""),
  title,
  day,
});

export interface Drafting {
  draft: Draft;
  /** Two taps may come before the page is drawn again. */
  latest(): Draft;
  edit(change: (draft: Draft) => Draft): void;
}

export function useDraft(club: Club, first: () => Draft, keep?: (draft: Draft) => void): Drafting {
  const [draft, setDraft] = useState(first);
  const last = useRef(draft);
  // Another tab may have merged or removed somebody.
  const known = (one: Draft) => keeping(one, (id) => club.players.has(id));
  return {
    draft: known(draft),
    latest: () => known(last.current),
    edit: (change) => {
      last.current = change(known(last.current));
      setDraft(last.current);
      keep?.(last.current);
    },
  };
}

/** The next result. It outlasts a reload, but a day that was chosen does not outlast today. */
export function useNextResult(club: Club): Drafting {
  const key = `kfactor.draft.${club.id}`;
  const on = useRef(today());
  const stored = (): Draft => {
    try {
      const { day, draft } = JSON.parse(sessionStorage.getItem(key) ?? "");
      on.current = day;
      return { ...blank, ...draft };
    } catch {
      return blank;
    }
  };
  const drafting = useDraft(club, stored, (draft) => {
    on.current = today();
    try {
      sessionStorage.setItem(key, JSON.stringify({ day: on.current, draft }));
    } catch {
      // A reload then costs two taps.
    }
  });
  const fresh = (draft: Draft) => (on.current === today() ? draft : { ...draft, day: "" });
  return {
    draft: fresh(drafting.draft),
    latest: () => fresh(drafting.latest()),
    edit: (change) => drafting.edit((draft) => change(fresh(draft))),
  };
}

export const isDraw = ({ kind, sides }: Draft): boolean =>
  kind !== "many" && sides[1]?.isLevel === true;

/** What each side is called. */
export function labelsOf(draft: Draft): string[] {
  if (draft.kind === "many") {
    return placesIn(draft).map((place) => `${place}.`);
  }
  return isDraw(draft) ? ["Drew", "Drew"] : ["Won", "Lost"];
}
