import Papa from "papaparse";
import { refusal } from "./refusal";
import type { Row } from "./source";

/** The rows of a CSV text, each with the line on which it starts; nothing past a limit. */
export function csvRows(
  name: string,
  text: string,
  delimiter: string,
  mostRows: number,
  mostCells: number,
): Row[] | undefined {
  const rows: Row[] = [];
  let line = 1;
  let cells = 0;
  const pastLimit = () => rows.length > mostRows || cells > mostCells;
  // Papa Parse takes a quote only directly after the separator.
  const spaceBeforeQuote = new RegExp(
    `(?<=[${delimiter.replace(/\W/, "\\$&")}]) +(?="[^"\\n]+")`,
    "g",
  );
  Papa.parse<string[]>(text.replace(/\r\n?/g, "\n").replace(spaceBeforeQuote, ""), {
    delimiter,
    newline: "\n",
    step: ({ data, errors }, parser) => {
      if (errors.length > 0) {
        throw refusal(
          `${name}, line ${line}`,
          "A quote in this row is never closed.",
          "Close the quote, or remove it.",
        );
      }
      cells += data.length;
      rows.push([line, ...data]);
      line += data.join().split("\n").length;
      if (pastLimit()) {
        parser.abort();
      }
    },
  });
  return pastLimit() ? undefined : rows;
}
