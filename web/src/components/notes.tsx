import type { Core } from "../core/core";
import type { Heading } from "../core/reports";
import { inPageWords } from "../state/form";

interface NotesProps {
  report: Pick<Heading, "notes" | "warnings">;
  core: Core;
}

export function Warnings({ report, core }: NotesProps) {
  return report.warnings.length === 0 ? null : (
    <ul class="notes" aria-label="Warnings">
      {report.warnings.map((warning) => (
        <li key={warning} class="warning">
          <b>Warning: </b>
          {inPageWords(warning, core)}
        </li>
      ))}
    </ul>
  );
}

/** The notes that are not warnings. */
export function Explanations({ report, core }: NotesProps) {
  const notes = report.notes.filter((note) => !report.warnings.includes(note));
  return notes.length === 0 ? null : (
    <ul class="notes" aria-label="Notes">
      {notes.map((note) => (
        <li key={note}>{inPageWords(note, core)}</li>
      ))}
    </ul>
  );
}
