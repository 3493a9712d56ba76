import type { Core } from "../core/core";
import type { Heading } from "../core/reports";
import { inPageWords } from "../state/form";

/** A report's notes, the warnings first. */
export function Notes({
  report,
  core,
}: {
  report: Pick<Heading, "notes" | "warnings">;
  core: Core;
}) {
  const { notes, warnings } = report;
  if (notes.length === 0) {
    return null;
  }
  return (
    <ul class="notes" aria-label="Notes">
      {warnings.map((warning) => (
        <li key={warning} class="warning">
          <b>Warning: </b>
          {inPageWords(warning, core)}
        </li>
      ))}
      {notes
        .filter((note) => !warnings.includes(note))
        .map((note) => (
          <li key={note}>{inPageWords(note, core)}</li>
        ))}
    </ul>
  );
}
