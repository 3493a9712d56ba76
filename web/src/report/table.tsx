import type { Cell, Column, Offer, Row, Table as TableView } from "kfactor/view";
import { type ComponentChildren, Fragment } from "preact";
import { Change, typeset } from "./change";
import { Interval, Trend } from "./sketches";
import { useFitting } from "./use-fitting";
import { useLimit } from "./use-limit";
import { usePrinting } from "./use-printing";

export interface Sorting {
  column: Column;
  way: "ascending" | "descending";
}

interface TableProps {
  table: TableView;
  /** In place of the plain heading. */
  head?(column: Column): ComponentChildren;
  sorted?: Sorting;
  /** Makes the names buttons. */
  choose?(player: string): void;
  /** Hears the offers of a row that was tapped. */
  take?(offers: Offer[]): void;
}

const readsFromLeft = ({ kind }: Column): boolean =>
  ["text", "name", "date", "ordinal"].includes(kind);

/** "Rook,Ada" may break after the comma, but no name within a word. */
const breakable = (name: string) =>
  (name.match(/.+?([,_/](?! )|$)/gs) ?? []).flatMap((piece, at) =>
    at > 0 ? [<wbr key={at} />, piece] : piece,
  );

function Content({ column: { kind, mark }, cell }: { column: Column; cell: Cell }) {
  const [text] = cell;
  if (kind === "change") {
    return <Change cell={cell} />;
  }
  if (kind === "outcome") {
    return <b data-room={text.endsWith(mark) ? undefined : mark}>{text}</b>;
  }
  return kind === "name" ? breakable(text) : kind === "number" ? typeset(text) : text;
}

/** The columns as they are drawn: one that joins the next shares its cell and its heading. */
function slotsOf(columns: Column[], printing: boolean) {
  return columns.flatMap((column, index) => {
    const joined = columns[index - 1]?.joins_next === true;
    const style = [
      (joined || readsFromLeft(column)) && "text",
      joined && "joined",
      column.minor && "minor",
      column.key === "name" && "name",
      column.kind === "date" && "date",
    ]
      .filter(Boolean)
      .join(" ");
    return (column.joins_next && index + 1 < columns.length) || (printing && column.for_maker)
      ? []
      : [{ column, index, joined, style }];
  });
}

export function Table({ table, head, sorted, choose, take }: TableProps) {
  const printing = usePrinting();
  const slots = slotsOf(table.columns, printing);
  const { shown, more } = useLimit(table.rows.length, table.lists_players ? 100 : 40);
  const rows = table.rows.slice(0, shown);
  const { frame, isShort, showsAll, showAll } = useFitting([table, shown, printing]);
  // For the keyboard, the last cell before the figures is a button.
  const buttonAt =
    take && rows.some(({ offers }) => offers)
      ? table.columns.findIndex((column) => !readsFromLeft(column)) - 1
      : undefined;
  const content = ({ cells, player, highlight, trend = [], interval }: Row, index: number) => {
    const [column, cell] = [table.columns[index], cells[index]] as [Column, Cell];
    if (column.interval && interval) {
      return <Interval ends={interval} />;
    }
    if (column.trend) {
      return <Trend values={trend} />;
    }
    if (index === buttonAt) {
      return (
        <button type="button" class="link" aria-pressed={highlight !== undefined}>
          {cell[0]}
        </button>
      );
    }
    return choose && player && column.kind === "name" ? (
      <button
        type="button"
        class="link"
        aria-label={cell[0]}
        aria-pressed={highlight !== undefined}
        onClick={() => choose(player)}
      >
        {breakable(cell[0])}
      </button>
    ) : (
      <Content column={column} cell={cell} />
    );
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, also by keyboard */}
      <div ref={frame} class="scrolls" tabIndex={0}>
        <table aria-label={table.label}>
          <thead>
            <tr>
              {slots.map(({ column, style }) =>
                column.heading === "" ? (
                  <td key={column.key} class={style} data-shed={column.shed} />
                ) : (
                  <th
                    key={column.key}
                    scope="col"
                    class={style}
                    data-shed={column.shed}
                    aria-sort={sorted?.column.key === column.key ? sorted.way : undefined}
                  >
                    {/* Chromium repeats the headings on each printed page, but no button in them. */}
                    {head && !printing ? head(column) : column.heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, position) => (
              <Fragment key={position}>
                <tr
                  aria-current={row.highlight ? "true" : undefined}
                  title={row.highlight}
                  onClick={() => row.offers && take?.(row.offers)}
                >
                  {slots.map(({ column, index, joined, style }) => (
                    <td key={column.key} class={style} data-shed={column.shed}>
                      {joined && <>{content(row, index - 1)} </>}
                      {content(row, index)}
                    </td>
                  ))}
                </tr>
                {row.note && (
                  <tr class="remark">
                    <td class="text" colSpan={slots.length}>
                      {row.note}
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
          {table.columns.some(({ total }) => total[0] !== "") && (
            <tfoot>
              <tr>
                {slots.map(({ column, style }) => (
                  <td key={column.key} class={style} data-shed={column.shed}>
                    <Content column={column} cell={column.total} />
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {isShort && (
        <button type="button" class="link all-columns on-screen" onClick={() => showAll(!showsAll)}>
          {showsAll ? "Show the columns that fit" : "Show all columns"}
        </button>
      )}
      {more}
    </>
  );
}
