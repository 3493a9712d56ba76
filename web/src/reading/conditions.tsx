import type { FileReading } from "kfactor/reports";
import { useId, useState } from "preact/hooks";
import { once } from "../components/once";
import type { Changes } from "../state/fields";
import { titleOf } from "./menus";

/** Keeps only the rows that have some value in some column. */
export function Conditions({
  reading,
  change,
}: {
  reading: FileReading;
  change(changes: Changes): void;
}) {
  const id = useId();
  const [name, setName] = useState<string>();
  const [value, setValue] = useState("");
  const { columns, options } = reading;
  const column =
    columns.find((one) => one.name === name) ??
    columns.find(({ role }) => role === "-") ??
    columns[0];
  const conditions = options.flatMap((one) => (one.option === "where" ? [one.value ?? ""] : []));
  const keep = (kept: string[]) => change({ where: [...new Set(kept)].join("; ") || undefined });
  return (
    <form
      class="conditions"
      onSubmit={(event) => {
        event.preventDefault();
        keep([...conditions, `${column?.name}=${value.trim()}`]);
        setValue("");
      }}
    >
      <label for={id}>Only rows where</label>
      <select
        id={id}
        value={column?.name}
        onChange={({ currentTarget }) => setName(currentTarget.value)}
      >
        {columns.map((one) => (
          <option key={one.number} value={one.name}>
            {titleOf(one)}
          </option>
        ))}
      </select>
      <input
        type="text"
        aria-label="has the value"
        placeholder="has the value"
        list={`${id}-values`}
        autocomplete="off"
        required
        value={value}
        onInput={({ currentTarget }) => setValue(currentTarget.value)}
      />
      <datalist id={`${id}-values`}>
        {column?.examples.map((example) => (
          <option key={example} value={example} />
        ))}
      </datalist>
      <button type="submit">Keep these</button>
      {conditions.map((condition) => (
        <button
          key={condition}
          type="button"
          aria-label={`Clear ${condition}`}
          onClick={once(() => keep(conditions.filter((other) => other !== condition)))}
        >
          {condition} <span aria-hidden="true">×</span>
        </button>
      ))}
    </form>
  );
}
