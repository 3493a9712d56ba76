import Papa from "papaparse";
import type { Core } from "../core";
import { demand } from "./refusal";
import type { Row } from "./source";

interface CsvShape {
  separator: string;
  most_rows: number;
  most_cells: number;
}

/** The rows of a CSV text, each with the line on which it starts; nothing past a limit. */
export function csvRows(
  core: Core,
  name: string,
  written: string,
  { separator, most_rows, most_cells }: CsvShape,
): Row[] | undefined {
  const rows: Row[] = [];
  let line = 1;
  let cells = 0;
  const pastLimit = () => rows.length > most_rows || cells > most_cells;
  const text = written.replace(/\r\n?/g, "\n");
  const settled: { text?: string } = demand(core, {
    command: "settle_quotes",
    name,
    text,
    separator,
  });
  Papa.parse<string[]>(settled.text ?? text, {
    delimiter: separator,
    newline: "\n",
    step: ({ data }, parser) => {
      const trimmed = data.map((cell) => cell.trim());
      if (trimmed.length > 1 || trimmed[0]) {
        cells += trimmed.length;
        rows.push([line, ...trimmed]);
      }
      line += data.join().split("\n").length;
      if (pastLimit()) {
        parser.abort();
      }
    },
  });
  return pastLimit() ? undefined : rows;
}
