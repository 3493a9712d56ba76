import type { Core } from "../core/core";
import { spell } from "../core/phrases";
import type { Line, Section, View } from "../core/view";

interface NotesProps {
  notes: View["notes"];
  core: Core;
}

function textsOf({ notes, core }: NotesProps, warnings: boolean): string[] {
  return notes
    .filter(({ warning }) => warning === warnings)
    .map(({ phrase }) => spell(phrase, core));
}

export function Warnings(props: NotesProps) {
  const warnings = textsOf(props, true);
  return warnings.length === 0 ? null : (
    <ul class="notes" aria-label="Warnings">
      {warnings.map((warning) => (
        <li key={warning} class="warning">
          <b>Warning: </b>
          {warning}
        </li>
      ))}
    </ul>
  );
}

/** The notes that are not warnings. */
export function Explanations(props: NotesProps) {
  const notes = textsOf(props, false);
  return notes.length === 0 ? null : (
    <ul class="notes" aria-label="Notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

export function linesOf(parts: Section["parts"], ...kinds: Line["kind"][]): Line[] {
  return parts.filter((part) => part.part === "line").filter(({ kind }) => kinds.includes(kind));
}

/** The lines among the parts that say more than the headline and the figures do. */
export function Lines({ parts, core }: { parts: Section["parts"]; core: Core }) {
  return (
    <>
      {linesOf(parts, "plain", "aside").map(({ kind, phrase }, index) => (
        <p key={index} class={kind === "aside" ? "aside" : "reason line"}>
          {spell(phrase, core)}
        </p>
      ))}
    </>
  );
}
