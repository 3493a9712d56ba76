import { useLayoutEffect, useRef } from "preact/hooks";
import { ResultOptions } from "../components/result-options";
import type { Core } from "../core/core";
import type { Values } from "../core/messages";
import { describe } from "../core/phrases";
import type { Ending } from "../core/view";
import { Change } from "../report/change";
import type { Form, ViewProps } from "../state/form";

interface Round {
  opponent: string;
  result: string;
  name: string;
}

/** The opponents' names from a card, for as long as they match the rounds in number. */
function namesOf(values: Values, rounds: number): string[] {
  const names = values.names?.split("|") ?? [];
  return names.length === rounds ? names : [];
}

const mostRows = 60;

const pendingResult = (core: Core): string =>
  core.catalogue.results.find(({ pending }) => pending)?.spelling ?? "";

export function roundsOf({ core, values }: ViewProps): Round[] {
  const toPlay = pendingResult(core);
  const lists = { opponents: values.opponents ?? "", results: values.results ?? "" };
  const { opponents = [], results = [] } = core.ask<Record<string, string[]>>("rounds", lists);
  const length = Math.max(opponents.length, results.length);
  const names = namesOf(values, length);
  return Array.from({ length }, (_, index) => ({
    name: names[index] ?? "",
    opponent: opponents[index] ?? "",
    result: results[index] ?? (results.length === 0 ? toPlay : ""),
  }));
}

interface RoundsProps {
  form: Form;
  rounds: Round[];
  ending: Ending | undefined;
}

/** The two lists as an editable row per round. The lists stay the only state. */
export function Rounds({ form, rounds, ending }: RoundsProps) {
  const { results: choices } = form.core.catalogue;
  const toPlay = pendingResult(form.core);
  const list = useRef<HTMLOListElement>(null);
  const focusOn = useRef<number>(null);
  useLayoutEffect(() => {
    if (focusOn.current !== null) {
      list.current?.querySelectorAll("input")[focusOn.current]?.focus();
      focusOn.current = null;
    }
  });

  const store = (edited: Round[], focus: number | null = null) => {
    focusOn.current = focus;
    form.change({
      opponents: edited.map(({ opponent }) => opponent).join(", "),
      results: edited.map(({ result }) => result).join(", "),
      names: edited.some(({ name }) => name) ? edited.map(({ name }) => name).join("|") : undefined,
    });
  };
  const problemIn = ({ opponent }: Round, index: number): string | undefined => {
    const failure = form.errors.find(
      ({ option, item }) => item === index + 1 && (option === "opponents" || option === "results"),
    );
    return opponent === ""
      ? "Enter a rating, or 0 for an unrated opponent."
      : failure && describe(failure, form.core);
  };

  if (rounds.length > mostRows) {
    return <p class="wide reason">With more than {mostRows} rounds, edit the lists below.</p>;
  }
  return (
    <div class="wide">
      <p class="round headings" aria-hidden="true">
        <span>Rd</span>
        <span>Opponent</span>
        <span>Result</span>
      </p>
      <ol class="rounds" ref={list}>
        {rounds.map((round, index) => {
          const problem = problemIn(round, index);
          const edit = (changes: Partial<Round>) =>
            store(rounds.with(index, { ...round, ...changes }));
          return (
            <li key={index} class="round">
              <span>{index + 1}</span>
              <input
                type="text"
                inputMode="decimal"
                autocomplete="off"
                aria-label={`Round ${index + 1} opponent`}
                aria-invalid={problem !== undefined}
                aria-describedby={problem && `round-${index}-error`}
                value={round.opponent}
                onInput={(event) =>
                  edit({
                    opponent: event.currentTarget.value
                      .trim()
                      .replace(/,/g, ".")
                      .replace(/[\s;]/g, "_"),
                  })
                }
              />
              <select
                aria-label={`Round ${index + 1} result`}
                value={round.result}
                onInput={(event) => edit({ result: event.currentTarget.value })}
              >
                {choices.every(({ spelling }) => spelling !== round.result) && (
                  <option value={round.result}>{round.result || "Choose"}</option>
                )}
                <ResultOptions form={form} />
              </select>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove round ${index + 1}`}
                onClick={() => store(rounds.toSpliced(index, 1), Math.max(index - 1, 0))}
              >
                ×
              </button>
              {problem && (
                <p class="error" id={`round-${index}-error`}>
                  {problem}
                </p>
              )}
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <button
          type="button"
          onClick={() =>
            store([...rounds, { opponent: "", result: toPlay, name: "" }], rounds.length)
          }
        >
          Add a round
        </button>
        {ending && (
          <span class="running-total" aria-hidden="true">
            <b>{ending.value[0]}</b> <Change cell={ending.change} />
          </span>
        )}
      </div>
    </div>
  );
}
