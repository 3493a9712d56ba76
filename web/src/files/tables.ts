import { unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { type Row, refusal } from "./protocol";

/** The rows of a CSV text, each with the line on which it starts; one more than `most` at most. */
export function csvRows(name: string, text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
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
      rows.push([line, ...data]);
      line += data.join().split("\n").length;
      if (rows.length > most) {
        parser.abort();
      }
    },
  });
  return rows;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString() : String(cell ?? "");
}

export async function workbookSheets(name: string, blob: Blob): Promise<Row[][]> {
  const limit = 256 << 20;
  let unpacked = blob.size > limit ? blob.size : 0;
  try {
    const bytes = unpacked > limit ? undefined : await blob.arrayBuffer();
    const count = ({ originalSize }: { originalSize: number }) => {
      unpacked += originalSize;
      return false;
    };
    if (bytes) {
      unzipSync(new Uint8Array(bytes), { filter: count });
    }
    if (bytes && unpacked <= limit) {
      const sheets = await readWorkbook(bytes);
      return sheets.map(({ data }) =>
        data.map((cells, index): Row => [index + 1, ...cells.map(cellText)]),
      );
    }
  } catch (cause) {
    throw refusal(
      name,
      `This is a zip archive, and no readable workbook (${cause}).`,
      "Unpack it first, or use the command line.",
    );
  }
  throw refusal(
    name,
    "Unpacked, the workbook is past the limit of 256 MiB.",
    "Save the sheet as CSV.",
  );
}
