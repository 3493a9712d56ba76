import type { Option } from "kfactor/messages";
import { showCard } from "../components/card";
import { once } from "../components/once";
import { readingTitle } from "../reading/panel";
import { type Form, optionsFor, requestOf } from "../state/form";
import { namesIn } from "../state/names";

const longest = 40;

function wording({ label, kind }: Option, text: string): string {
  const value = namesIn(text).join(", ");
  return kind === "flag"
    ? label
    : `${label}: ${value.length > longest ? `${value.slice(0, longest)}…` : value}`;
}

/** The settings that shape the answer, each of which a tap clears. `placed` are in plain sight. */
export function InForce({ form, placed }: { form: Form; placed: string[] }) {
  // The answer itself names these.
  const named = form.fromFile ? [] : ["system", "speed", "k"];
  const options = optionsFor(form.core, form.command, form.system).filter(
    ({ name }) => !placed.includes(name) && !named.includes(name),
  );
  const request = requestOf(options, form.values);
  const set = options.filter(({ name }) => name in request);
  const corrections = requestOf(options, form.correction?.values ?? {});
  // Roles and words are too long to be spelt out here.
  const corrected = options
    .filter(({ name }) => name in corrections && !(name in request))
    .map((option) =>
      ["columns", "words"].includes(option.name)
        ? option.label
        : wording(option, corrections[option.name] ?? ""),
    );
  return set.length + corrected.length === 0 ? null : (
    <ul class="in-force" aria-label="Settings in force">
      {corrected.length > 0 && (
        <li class="on-screen">
          <button type="button" onClick={() => showCard(readingTitle)}>
            Read with your correction: {corrected.join(", ")}
          </button>
        </li>
      )}
      {set.map((option) => {
        const { name } = option;
        const text = wording(option, name === "system" ? form.system.title : (request[name] ?? ""));
        const clear = () =>
          name === "system" ? form.chooseSystem("") : form.change({ [name]: undefined });
        return (
          <li key={name} class={form.fromFile || name === "birth-year" ? "on-screen" : undefined}>
            <button type="button" aria-label={`Clear ${text}`} onClick={once(clear)}>
              {text} <span aria-hidden="true">×</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
