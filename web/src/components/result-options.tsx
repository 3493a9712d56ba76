import type { Form } from "../state/form";

/** The results that a game can have, as the options of a select. */
export function ResultOptions({ form }: { form: Form }) {
  return (
    <>
      {form.core.catalogue.results.map(({ spelling, label }) => (
        <option key={spelling} value={spelling}>
          {label}
        </option>
      ))}
    </>
  );
}
