import type { Cell, Column, Row, Table as TableView } from "kfactor/view";
import { useMemo, useState } from "preact/hooks";
import { type Sorting, Table } from "./table";
import { useLimit } from "./use-limit";

const searchable = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matching({ columns, rows }: TableView, search: string): Row[] {
  const words = searchable(search).split(/[\s,]+/);
  const at = columns.findIndex(({ kind }) => kind === "name");
  return search === ""
    ? rows
    : rows.filter(({ cells }) => {
        const name = searchable(cells[at]?.[0] ?? "");
        return words.every((word) => name.includes(word));
      });
}

/** By value or, in a column that has none, by text. Cells without either come last. */
function inOrder(rows: Row[], at: number, way: Sorting["way"]): Row[] {
  const byValue = rows.some(({ cells }) => cells[at]?.[1] !== undefined);
  const keyOf = ([text, value]: Cell = [""]) => (byValue ? value : text || undefined);
  const sign = way === "ascending" ? 1 : -1;
  return rows.toSorted((one, other) => {
    const [a, b] = [keyOf(one.cells[at]), keyOf(other.cells[at])];
    if (a === undefined || b === undefined) {
      return Number(a === undefined) - Number(b === undefined);
    }
    return sign * (typeof a === "string" ? a.localeCompare(String(b)) : a - Number(b));
  });
}

/** A table of players to sort and search. */
export function PlayerList({ table, choose }: { table: TableView; choose?(player: string): void }) {
  const [search, setSearch] = useState("");
  const [sorted, setSorted] = useState<Sorting>();

  const found = useMemo(() => {
    const rows = matching(table, search);
    const at = table.columns.findIndex(({ key }) => key === sorted?.column.key);
    return sorted && at >= 0 ? inOrder(rows, at, sorted.way) : rows;
  }, [table, search, sorted]);

  const { shown, more } = useLimit(found.length, 100);

  const head = (column: Column) => {
    const current = sorted?.column.key === column.key ? sorted.way : undefined;
    const descending = current
      ? current === "ascending"
      : !["name", "ordinal"].includes(column.kind);
    return (
      <button
        type="button"
        class="sort"
        onClick={() => setSorted({ column, way: descending ? "descending" : "ascending" })}
      >
        {column.heading}
        {current && <span aria-hidden="true">{current === "ascending" ? "↑" : "↓"}</span>}
      </button>
    );
  };
  return (
    <>
      <input
        type="search"
        class="search"
        aria-label="Search players"
        placeholder="Search players"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <Table
        table={table}
        rows={found.slice(0, shown)}
        head={head}
        sorted={sorted}
        choose={choose}
      />
      {found.length === 0 && <p class="reason">No player matches.</p>}
      {more}
    </>
  );
}
