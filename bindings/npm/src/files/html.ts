import type { Row } from "./source";

const blocks =
  "p, div, br, li, tr, td, table, pre, h1, h2, h3, h4, h5, h6, caption, section, article, header, footer, main, nav";

/** The library's `table_edge`: the one cell of a row before and after each table. */
const tableEdge = "\f";

/** The cells of a row of data. A row that only lays out the page has none. */
function dataCells(element: Element): Element[] {
  const cells = element instanceof HTMLTableRowElement ? [...element.cells] : [];
  const laysOut = cells.length < 2 || cells.some((cell) => cell.getElementsByTagName("tr")[1]);
  return laysOut ? [] : cells;
}

/** A row for each row of a table, and for each line of text outside tables. */
export function htmlRows(html: string): Row[] {
  const rows: string[][] = [];
  let line = "";
  const endLine = () => {
    if (line.trim() !== "") {
      rows.push([line.normalize()]);
    }
    line = "";
  };
  const walk = (node: Node, preformatted: boolean): void => {
    if (node instanceof Text) {
      const [first = "", ...others] = preformatted ? node.data.split("\n") : [node.data];
      line += line === "" && !preformatted ? first.trimStart() : first;
      for (const other of others) {
        endLine();
        line = other;
      }
    }
    if (!(node instanceof Element)) {
      return;
    }
    const endBlock = () => {
      if (node.matches(blocks)) {
        endLine();
      }
      if (node.matches("table")) {
        rows.push([tableEdge]);
      }
    };
    endBlock();
    const cells = dataCells(node);
    if (cells.length > 0) {
      // A heading over the two games of a double round robin spans two cells.
      rows.push(
        cells.flatMap((cell) => [
          (cell.textContent ?? "").normalize(),
          ...(cell.getAttribute("colspan") === "2" ? [""] : []),
        ]),
      );
      return;
    }
    for (const child of node.childNodes) {
      walk(child, preformatted || node.matches("pre"));
    }
    endBlock();
  };
  // A parsed document is inert: it runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll("script, style, svg, math")) {
    unseen.remove();
  }
  // Vega puts a game's result and opponent in two blocks, which must not run together.
  for (const block of body.querySelectorAll(":is(td, th) :is(div, p, br)")) {
    if (!block.closest("pre")) {
      block.before(" ");
      block.after(" ");
    }
  }
  walk(body, false);
  endLine();
  let count = 0;
  return rows.map((cells) => [cells.join() === tableEdge ? count : ++count, ...cells]);
}
