// Enters a result, or corrects one.

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Fold } from "../components/fold";
import { once } from "../components/once";
import { today } from "../people/model";
import { describe } from "../report/phrases";
import { askToKeep, placed, recording } from "./changes";
import {
  asKind,
  byScores,
  cleared,
  type Draft,
  type Drafting,
  flawIn,
  gameOf,
  hasSides,
  isDraw,
  labelsOf,
  nextSide,
  picking,
  withSide,
} from "./draft";
import type { Keeper } from "./keeper";
import { ratesGroups, ratingOptions, systemOf } from "./log";
import { ofTitle, playersIn, type Result, spelling, withResult } from "./model";
import { listNamed, movesBetween } from "./moves";
import { Picker } from "./picker";
import { rate, useAnswer } from "./rating";
import { Sides } from "./sides";
import { percent, sentenceOf, sideName } from "./words";

function questionOf(draft: Draft): string {
  const next = nextSide(draft);
  if (draft.kind === "many") {
    const later = next < draft.sides.length ? "Who is the partner?" : "Who came next?";
    return draft.sides.length === 0 ? "Who came first?" : later;
  }
  return (isDraw(draft) ? ["Who drew?", "Against whom?"] : ["Who won?", "Who lost?"])[next] ?? "";
}

function Kinds({ drafting: { draft, edit } }: { drafting: Drafting }) {
  const toggle = (label: string, isOn: boolean, change: (old: Draft) => Draft) => (
    <button type="button" class="chip" aria-pressed={isOn} onClick={() => edit(change)}>
      {label}
    </button>
  );
  const kind = (label: string, name: Draft["kind"]) =>
    toggle(label, draft.kind === name, (old) => asKind(old, old.kind === name ? "singles" : name));
  return (
    <div class="kinds">
      {draft.kind !== "many" &&
        toggle("Draw", isDraw(draft), (old) => withSide(old, 1, { isLevel: !isDraw(old) }))}
      {toggle("Score", draft.hasScores, (old) => ({ ...old, hasScores: !old.hasScores }))}
      {kind("Doubles", "teams")}
      {kind("Many", "many")}
    </div>
  );
}

function Particulars({
  keeper: { titles },
  drafting: { draft, edit },
  corrected,
}: Pick<RecorderProps, "keeper" | "drafting" | "corrected">) {
  const id = useId();
  const day = draft.day || (corrected ? corrected.day || "Undated" : "");
  const set = (changes: Partial<Draft>) => edit((old) => ({ ...old, ...changes }));
  return (
    <Fold title={`${day || "Today"}, ${draft.title.trim() || "no game title"}`}>
      <div class="fields">
        <label class="field">
          <span>Day</span>
          <span class="control">
            <input
              type="date"
              max={today()}
              value={corrected ? draft.day : draft.day || today()}
              onInput={({ currentTarget }) => set({ day: currentTarget.value })}
            />
          </span>
        </label>
        <label class="field">
          <span>Game title</span>
          <span class="control">
            <input
              type="text"
              list={id}
              maxLength={60}
              autocomplete="off"
              value={draft.title}
              onInput={({ currentTarget }) => set({ title: currentTarget.value })}
            />
          </span>
        </label>
      </div>
      <datalist id={id}>
        {titles.map((title) => (
          <option key={title} value={title} />
        ))}
      </datalist>
    </Fold>
  );
}

/** The moves that saving would make and, for a new game of two sides, the first side's chance. */
function useStakes(keeper: Keeper, result: Result | undefined, isNew: boolean) {
  const { club, core } = keeper;
  const title = spelling(result?.title ?? "") === spelling(keeper.title) ? keeper.title : "";
  // Typing a score asks nothing again, since it moves no rating.
  const game = JSON.stringify(
    result && [result.day, result.sides.map(({ players, place }) => [players, place])],
  );
  const stakes = useAnswer(
    async (wanted) => result && movesBetween(club, withResult(club, result), keeper, wanted),
    [club, game, title],
  );
  const isNext = isNew && result?.sides.length === 2 && result.day === today();
  const fixture = isNext ? result.sides.map(({ players }) => players) : undefined;
  const forecast = useAnswer(
    async (wanted) =>
      fixture && rate(ofTitle(club, title), core, ratingOptions(club, core), { fixture, wanted }),
    [club, fixture?.join("/"), title],
  );
  return {
    ...(stakes.stale ? undefined : stakes.answer),
    expected: forecast.stale ? undefined : forecast.answer?.report?.forecasts[0]?.expected,
  };
}

interface RecorderProps {
  keeper: Keeper;
  drafting: Drafting;
  /** The result that is being corrected. */
  corrected?: Result;
  onSaved?(): void;
  /** Stands in place of the sides until somebody is picked. */
  idle?: ComponentChildren;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Recorder({ keeper, drafting, corrected, onSaved, idle, children }: RecorderProps) {
  const { club, core, store } = keeper;
  const { draft, edit } = drafting;
  const system = systemOf(club, core);
  const obstacleTo = (one: Draft) =>
    one.kind !== "singles" && !ratesGroups(system)
      ? `${system.title} rates only games of two players. For this one, choose Textbook Elo or OpenSkill under “Club”.`
      : hasSides(one) && flawIn(one);
  const resultOf = (one: Draft): Result | undefined => {
    if (!hasSides(one) || obstacleTo(one)) {
      return undefined;
    }
    return corrected
      ? { ...corrected, ...gameOf(one, corrected.day) }
      : placed(gameOf(one), club, store);
  };
  const heading = useRef<HTMLHeadingElement>(null);
  const result = resultOf(draft);
  const {
    moves = [],
    errors: [error] = [],
    expected,
    title,
  } = useStakes(keeper, result, !corrected);
  const save = () => {
    const latest = resultOf(drafting.latest());
    if (latest) {
      const [action, verb] = corrected ? ["correction", "Corrected"] : ["result", "Saved"];
      edit(cleared);
      keeper.commit(recording(latest), action, `${verb}: ${sentenceOf(latest, club)}`);
      askToKeep();
      heading.current?.focus({ preventScroll: true }); // Save is about to go
      onSaved?.();
    }
  };
  const labels = labelsOf(draft);
  const marks = new Map(
    draft.sides.flatMap(({ players }, at) => players.map((id) => [id, labels[at] ?? ""] as const)),
  );
  const isBegun = playersIn(draft).length > 0;
  const trouble = obstacleTo(draft) || (error && describe(error, core));
  const sorted = hasSides(draft) && byScores(draft);
  return (
    <div class="recorder">
      <h3 ref={heading} tabIndex={-1} aria-live="polite">
        {questionOf(draft)}
      </h3>
      <Picker
        keeper={keeper}
        marks={marks}
        most={11}
        toggle={(id) => edit((old) => picking(old, id))}
      />
      <Kinds drafting={drafting} />
      <Particulars keeper={keeper} drafting={drafting} corrected={corrected} />
      {isBegun ? <Sides keeper={keeper} drafting={drafting} moves={moves} /> : idle}
      {isBegun && (
        <p class="reason expected">
          {expected !== undefined &&
            `Expected for ${sideName(club, draft.sides[0]?.players ?? [])}: ${percent(expected)}. `}
          {listNamed(title, keeper)}
        </p>
      )}
      {sorted && (
        <p class="hint">
          The places are not in the order of the scores. The places count.{" "}
          <button type="button" class="link" onClick={once(() => edit(() => sorted))}>
            Let the highest score win
          </button>
        </p>
      )}
      {trouble && (
        <p class="error" role="alert">
          {trouble}
        </p>
      )}
      {(isBegun || corrected) && (
        <div class="saving">
          <button type="button" class="primary" aria-disabled={!result} onClick={once(save)}>
            Save
          </button>
          {children}
        </div>
      )}
    </div>
  );
}
