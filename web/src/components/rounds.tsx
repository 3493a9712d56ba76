import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describe } from "../report/phrases";
import type { Form } from "../state/form";
import { asItem, newRound, type Round } from "../state/rounds";
import { once } from "./once";

const titles = ["", "GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"];

const handicaps = Array.from({ length: 19 }, (_, index) => String(9 - index || ""));

interface RowProps {
  form: Form;
  round: Round;
  index: number;
  /** Such as "Round 3". */
  label: string;
  /** In a log, no rating means an unrated opponent. */
  inLog: boolean;
  edit(changes: Partial<Round>): void;
  remove(): void;
}

function Row({ form, round, index, label, inLog, edit, remove }: RowProps) {
  const { results: choices } = form.core.catalogue;
  const choiceOf = (result: string) => choices.find(({ spelling }) => spelling === result);
  const isBye = choiceOf(round.result)?.bye === true;
  const isEmpty = round.opponent === "" && !inLog;
  const failure = form.errors.find(
    ({ option, item }) =>
      item === index + 1 &&
      ["opponents", "results", "titles", "federations", "handicap"].includes(option),
  );
  const problem = isEmpty
    ? "Enter the opponent’s rating."
    : failure && describe(failure, form.core);
  const errorId = `${label.replace(" ", "-")}-error`;

  // A round that was not played needs no opponent.
  const choose = (result: string) => {
    const { bye, forfeit } = choiceOf(result) ?? {};
    const none = ["", "bye", "?"].includes(round.opponent);
    const standIn = (bye && "bye") || (forfeit && "unrated") || "";
    edit({ result, opponent: none ? standIn : round.opponent });
  };
  return (
    <li class="round">
      <span>{label.split(" ")[1]}</span>
      <input
        type="text"
        inputMode={form.system.grades ? "text" : "decimal"}
        autocomplete="off"
        aria-label={`${label} opponent`}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && errorId}
        placeholder={inLog && !isBye ? "unrated" : ""}
        value={round.opponent}
        onInput={({ currentTarget }) => edit({ opponent: asItem(currentTarget.value) })}
      />
      <select
        aria-label={`${label} result`}
        value={round.result}
        onInput={({ currentTarget }) => choose(currentTarget.value)}
      >
        {!choiceOf(round.result) && (
          <option value={round.result}>{round.result || "Choose"}</option>
        )}
        {choices.map(({ spelling, label: text }) => (
          <option key={spelling} value={spelling}>
            {text}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="quiet"
        aria-label={`Remove ${label.toLowerCase()}`}
        onClick={once(remove)}
      >
        ×
      </button>
      {form.command === "norm" && !isBye && round.opponent !== "?" && (
        <div class="profile">
          <select
            aria-label={`${label} title`}
            value={round.title.toUpperCase()}
            onInput={({ currentTarget }) => edit({ title: currentTarget.value })}
          >
            {[...new Set([...titles, round.title.toUpperCase()])].map((title) => (
              <option key={title} value={title}>
                {title || "No title"}
              </option>
            ))}
          </select>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="characters"
            aria-label={`${label} federation`}
            placeholder="Federation"
            value={round.federation}
            onInput={({ currentTarget }) => edit({ federation: asItem(currentTarget.value) })}
          />
        </div>
      )}
      {form.system.inputs.includes("handicap") && !isBye && (
        <div class="profile">
          <select
            aria-label={`${label} handicap`}
            value={round.handicap}
            onInput={({ currentTarget }) => edit({ handicap: currentTarget.value })}
          >
            {[...new Set([...handicaps, round.handicap])].map((stones) => (
              <option key={stones} value={stones}>
                {stones.replace(/^\d/, "Received $&").replace(/^-/, "Gave ") || "Even game"}
              </option>
            ))}
          </select>
        </div>
      )}
      {round.name && <p class="hint name">{round.name}</p>}
      {problem && (
        <p class="error" id={errorId}>
          {problem}{" "}
          {isEmpty && (
            <button
              type="button"
              class="tap"
              aria-label={`${label} opponent is unrated`}
              onClick={once(() => edit({ opponent: "unrated" }))}
            >
              Unrated
            </button>
          )}{" "}
          {isEmpty && choiceOf(round.result)?.pending && (
            <button
              type="button"
              class="tap"
              aria-label={`${label} is not paired yet`}
              onClick={once(() => edit({ opponent: "?" }))}
            >
              Not paired yet
            </button>
          )}
        </p>
      )}
    </li>
  );
}

interface RoundsProps {
  form: Form;
  rounds: Round[];
  store(rounds: Round[]): void;
  /** For a logged event: the number in the log of its first game. */
  firstInLog?: number;
  /** Stands beside the button that adds a round. */
  children?: ComponentChildren;
}

/** An editable row per round. */
export function Rounds({ form, rounds, store, firstInLog, children }: RoundsProps) {
  const inLog = firstInLog !== undefined;
  const list = useRef<HTMLOListElement>(null);
  const focusOn = useRef<[selector: string, index: number]>(null);
  useLayoutEffect(() => {
    const [selector, index] = focusOn.current ?? [];
    if (selector !== undefined && index !== undefined) {
      list.current
        ?.querySelectorAll<HTMLElement>(selector)
        [index]?.focus({ preventScroll: selector === "button.quiet" });
      focusOn.current = null;
    }
  });
  const add = () => {
    focusOn.current = ["li > input", rounds.length];
    store([...rounds, newRound(form.core)]);
  };
  const remove = (index: number) => {
    focusOn.current = ["button.quiet", Math.min(index, rounds.length - 2)]; // not a field, which raises a phone's keyboard
    store(rounds.toSpliced(index, 1));
  };
  return (
    <div class="wide">
      <p class="round headings" aria-hidden="true">
        <span>{inLog ? "No" : "Rd"}</span>
        <span>Opponent</span>
        <span>Result</span>
      </p>
      <ol class="rounds" ref={list}>
        {rounds.map((round, index) => (
          <Row
            key={index}
            form={form}
            round={round}
            index={index}
            label={inLog ? `Game ${firstInLog + index}` : `Round ${index + 1}`}
            inLog={inLog}
            edit={(changes) => store(rounds.with(index, { ...round, ...changes }))}
            remove={() => remove(index)}
          />
        ))}
      </ol>
      <div class="actions">
        <button type="button" onClick={add}>
          {inLog ? "Add a game" : "Add a round"}
        </button>
        {children}
      </div>
    </div>
  );
}
