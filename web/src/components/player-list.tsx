import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Column, Table } from "./table";

export interface SortedColumn<Row> extends Column<Row> {
  value(row: Row): number | string | null;
}

interface PlayerListProps<Row> {
  rows: Row[];
  columns: (SortedColumn<Row> | false)[];
  marked(row: Row): boolean;
  children?: ComponentChildren;
}

const page = 200;
const searchable = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function compare(one: number | string, other: number | string): number {
  return typeof one === "string" ? one.localeCompare(String(other)) : one - Number(other);
}

/** A table of players to sort and search. */
export function PlayerList<Row extends { name: string }>({
  rows,
  columns,
  marked,
  children,
}: PlayerListProps<Row>) {
  const [search, setSearch] = useState("");
  const [sorted, setSorted] = useState<{ heading: string; way: "ascending" | "descending" }>();
  const [limit, setLimit] = useState(page);

  const found = useMemo(() => {
    const words = searchable(search).split(/[\s,]+/);
    const matching =
      search === ""
        ? rows
        : rows.filter(({ name }) => words.every((word) => searchable(name).includes(word)));
    const column = columns.find((candidate) => candidate && candidate.heading === sorted?.heading);
    if (!column) {
      return matching;
    }
    const sign = sorted?.way === "ascending" ? 1 : -1;
    return matching.toSorted((one, other) => {
      const [a, b] = [column.value(one), column.value(other)];
      return a === null || b === null
        ? Number(a === null) - Number(b === null)
        : sign * compare(a, b);
    });
  }, [rows, search, sorted]);

  const head = ({ heading, class: kind }: Column<Row>) => {
    const current = sorted?.heading === heading ? sorted.way : undefined;
    const descending = current ? current === "ascending" : !kind?.includes("text");
    return (
      <button
        type="button"
        class="sort"
        onClick={() => setSorted({ heading, way: descending ? "descending" : "ascending" })}
      >
        {heading}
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
        label="Players"
        rows={found.slice(0, limit)}
        columns={columns}
        marked={marked}
        head={head}
        sorted={sorted}
      />
      {found.length === 0 && <p class="reason">No player matches.</p>}
      <div class="actions">
        {found.length > limit && (
          <button type="button" onClick={() => setLimit(limit * 3)}>
            Show more of {found.length}
          </button>
        )}
        {children}
      </div>
    </>
  );
}
