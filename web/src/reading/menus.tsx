import type { Catalogue, Choice } from "kfactor/messages";
import type { FileReading, ReadColumn } from "kfactor/reports";
import { useRef, useState } from "preact/hooks";
import type { Changes } from "../state/fields";

interface MenusProps {
  reading: FileReading;
  catalogue: Catalogue;
  change(changes: Changes): void;
}

/** Beyond so many, only the columns that have a role are shown. */
const mostColumns = 100;

function Choices({ choices }: { choices: Choice[] }) {
  const optionsIn = (group: string) =>
    choices
      .filter((choice) => choice.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return (
    <>
      {[...new Set(choices.map(({ group }) => group))].map((group) =>
        group === "" ? (
          optionsIn(group)
        ) : (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ),
      )}
    </>
  );
}

/** The menus keep what was chosen until the library has read the file anew. */
function useChosen(reading: FileReading, read: string[]): [string[], (next: string[]) => void] {
  const [chosen, setChosen] = useState<{ reading: FileReading; values: string[] }>();
  return [
    chosen?.reading === reading ? chosen.values : read,
    (values) => setChosen({ reading, values }),
  ];
}

export const titleOf = ({ heading, number }: ReadColumn): string => heading ?? `Column ${number}`;

function rolesFor({ name, heading, role, meaning }: ReadColumn, { roles }: Catalogue): Choice[] {
  const usual = roles.flatMap((choice) => {
    if (!choice.value.endsWith(":")) {
      return [choice];
    }
    return name === heading ? [{ ...choice, value: choice.value + name }] : [];
  });
  return usual.some(({ value }) => value === role)
    ? usual
    : [{ value: role, label: meaning, group: "" }, ...usual];
}

/** The first rows, under a menu of roles for each column. */
export function RoleMenus({ reading, catalogue, change }: MenusProps) {
  const { columns } = reading;
  const [roles, setRoles] = useChosen(
    reading,
    columns.map(({ role }) => role),
  );
  // Arrow keys choose every role on their way, so each choice starts from the same roles.
  const start = useRef<{ index: number; roles: string[] }>(undefined);
  const choose = (index: number, role: string) => {
    start.current = start.current?.index === index ? start.current : { index, roles };
    const earlier = start.current.roles;
    // The column that had the role gets this one's in exchange.
    const next = earlier
      .map((other) => (other === role && role !== "-" ? (earlier[index] ?? "-") : other))
      .with(index, role);
    const named = columns.flatMap(({ name, stated }, at) =>
      stated || at === index || next[at] !== "-" || earlier[at] !== "-"
        ? [`${name}=${next[at]}`]
        : [],
    );
    setRoles(next);
    change({ columns: (reading.header_line === null ? next : named).join(",") });
  };
  const shown = columns.filter(({ number, stated }) => number <= mostColumns || stated);
  return (
    <div class="scrolls">
      <table aria-label="The first rows">
        <thead>
          <tr>
            {shown.map((column) => (
              <th key={column.number} scope="col">
                <select
                  aria-label={`Role of ${titleOf(column)}`}
                  class={roles[column.number - 1] === "-" ? "unread" : ""}
                  value={roles[column.number - 1]}
                  onChange={({ currentTarget }) => choose(column.number - 1, currentTarget.value)}
                  onBlur={() => {
                    start.current = undefined;
                  }}
                >
                  <Choices choices={rolesFor(column, catalogue)} />
                </select>
                <span>{titleOf(column)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reading.rows.map(({ cells }, index) => (
            <tr key={index}>
              {shown.map(({ number }) => (
                <td key={number}>
                  <span>{cells[number - 1]}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A menu of meanings beside each word for a result. */
export function WordMenus({ reading, catalogue, change }: MenusProps) {
  const { words } = reading;
  const [meanings, setMeanings] = useChosen(
    reading,
    words.map(({ meaning }) => meaning ?? ""),
  );
  const choose = (index: number, meaning: string) => {
    const next = meanings.with(index, meaning);
    const said = words.flatMap((word, at) =>
      next[at] && (word.stated || next[at] !== word.meaning) ? [`${word.word}=${next[at]}`] : [],
    );
    setMeanings(next);
    change({ words: said.join(",") || undefined });
  };
  return words.length === 0 ? null : (
    <fieldset class="words">
      <legend>What each result is for {reading.first_side}</legend>
      {words.map(({ word, meaning }, index) => (
        <label key={word}>
          <b class="name">{word}</b>
          <select
            aria-label={`Meaning of ${word}`}
            value={meanings[index]}
            onChange={({ currentTarget }) => choose(index, currentTarget.value)}
          >
            {!catalogue.meanings.some(({ value }) => value === meaning) && (
              <option value={meaning ?? ""}>{meaning ?? "Not understood"}</option>
            )}
            <Choices choices={catalogue.meanings} />
          </select>
        </label>
      ))}
    </fieldset>
  );
}

export function DateMenu({ reading, catalogue, change, given }: MenusProps & { given?: string }) {
  const found = catalogue.date_orders.find(({ value }) => value === reading.date_order);
  return (
    <label class="field wide">
      <span>Order in dates</span>
      <span class="control">
        <select
          aria-label="Order in dates"
          value={given ?? ""}
          onChange={({ currentTarget }) =>
            change({ "date-order": currentTarget.value || undefined })
          }
        >
          <option value="">{found && !given ? `Automatic: ${found.label}` : "Automatic"}</option>
          <Choices choices={catalogue.date_orders} />
        </select>
      </span>
    </label>
  );
}
