import type { Core } from "kfactor/core";
import type { Failure } from "kfactor/messages";
import type { Phrase } from "kfactor/view";

/** For options that are no field on the page. */
const controls: Record<string, string> = {
  file: "“Open a file”",
  from: "“Open a file”",
  players: "a table of players",
  export: "“Download every game”",
};

function nameOf({ option, text }: { option: string; text: string }, core: Core): string {
  const field = core.catalogue.options.find(({ name }) => name === option);
  return field ? `“${field.label}”` : (controls[option] ?? `the command line’s ${text}`);
}

/** The sentence with the page's own name for each option in it. */
export function spell(phrase: Phrase, core: Core): string {
  return phrase.map((piece) => (typeof piece === "string" ? piece : nameOf(piece, core))).join("");
}

/** What is wrong, and the remedy. */
export function describe({ message, remedy, phrases }: Failure, core: Core): string {
  return spell(
    phrases ? [...phrases.message, " ", ...phrases.remedy] : [message, " ", remedy],
    core,
  );
}

/** The same after the place, if there is one. */
export function describeWithPlace(failure: Failure, core: Core): string {
  const place = spell(failure.phrases?.place ?? [failure.place], core);
  return `${place && `${place}: `}${describe(failure, core)}`;
}

/** Whether the failure is the option's, or its remedy names it. */
export function mentions({ option, phrases }: Failure, name: string): boolean {
  return (
    option === name ||
    (phrases?.remedy.some((piece) => typeof piece !== "string" && piece.option === name) ?? false)
  );
}
