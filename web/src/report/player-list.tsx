import type { Column, Table as TableView } from "kfactor/view";
import type { Form } from "../state/form";
import { type Sorting, Table } from "./table";

/** The options that the list itself sets. The library orders and filters, for every form alike. */
export const listOptions = ["sort", "reverse", "search"];

/** Every other order has the greatest first. */
const rising = ["name", "federation", "number"];

export function Search({ form }: { form: Form }) {
  return (
    <input
      type="search"
      class="search"
      aria-label="Search players"
      placeholder="Search players"
      value={form.values.search ?? ""}
      onInput={({ currentTarget }) => form.change({ search: currentTarget.value || undefined })}
    />
  );
}

interface PlayerListProps {
  table: TableView;
  form: Form;
  choose?(player: string): void;
}

/** A table of players whose headings set the order. */
export function PlayerList({ table, form, choose }: PlayerListProps) {
  const { sort = "", reverse } = form.values;
  const column = sort ? table.columns.find((one) => one.sort === sort) : undefined;
  const sorted: Sorting | undefined = column && {
    column,
    way: rising.includes(sort) === !reverse ? "ascending" : "descending",
  };
  // "Rank" has no order of its own, and so goes back to the usual one.
  const head = (one: Column) =>
    one.sort || one.key === "rank" ? (
      <button
        type="button"
        class="sort"
        onClick={() =>
          form.change({
            sort: one.sort || undefined,
            reverse: one === column && !reverse ? "on" : undefined,
          })
        }
      >
        {one.heading}
        {one === column && (
          <span aria-hidden="true">{sorted?.way === "ascending" ? "↑" : "↓"}</span>
        )}
      </button>
    ) : (
      one.heading
    );
  return <Table table={table} head={head} sorted={sorted} choose={choose} />;
}
