import type { ComponentChildren } from "preact";

export interface Column<Row> {
  heading: string;
  cell(row: Row, index: number): ComponentChildren;
  /** "text" is aligned left; "optional" is hidden on a phone. */
  class?: string;
  total?: ComponentChildren;
}

interface TableProps<Row> {
  label: string;
  columns: (Column<Row> | false)[];
  rows: Row[];
  marked?(row: Row): boolean;
  /** In place of the plain heading. */
  head?(column: Column<Row>): ComponentChildren;
  sorted?: { heading: string; way: "ascending" | "descending" };
}

export function Table<Row>({ label, columns, rows, marked, head, sorted }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {shown.map((column) => (
            <th
              key={column.heading}
              scope="col"
              class={column.class}
              aria-sort={sorted?.heading === column.heading ? sorted.way : undefined}
            >
              {head ? head(column) : column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={marked?.(row) ? "true" : undefined}>
            {shown.map((column) => (
              <td key={column.heading} class={column.class}>
                {column.cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {shown.some((column) => column.total !== undefined) && (
        <tfoot>
          <tr>
            {shown.map((column) => (
              <td key={column.heading} class={column.class}>
                {column.total}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
