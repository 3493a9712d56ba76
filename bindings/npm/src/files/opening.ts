import type { Core } from "../core";
import type { Failure } from "../messages";
import type { Bytes } from "./bytes";
import { demand, Refusal, refusal } from "./refusal";
import type { OneFile, Row } from "./source";
import { csvRows } from "./tables";
import { type Doubt, TextChunks } from "./text";
import { Unpacker } from "./unpacking";

export interface Shape {
  kind: "pgn" | "markup" | "delimited" | "lines" | "fide_list";
  separator: string;
  most_bytes: number;
  most_rows: number;
  most_cells: number;
  too_large: { errors: Failure[] };
}

export interface Host {
  core: Core;
  progress(share: number): void;
  parseHtml(html: string): Promise<Row[]>;
  bytesOf(file: OneFile & { blob: Blob }): Bytes;
}

/** A source in the form in which the library takes it. */
type Content = Partial<Doubt & { encoding: string }> &
  ({ sheets: Row[][] } | { workbook: true } | { text: string } | { pgn: TextChunks });

export function shapeOf(core: Core, text: string): Shape {
  return core.send({ command: "sniff", text: text.slice(0, 1 << 18) }) as Shape;
}

const tooLarge = (place: string, { too_large }: Shape) =>
  new Refusal(too_large.errors.map((error) => ({ ...error, place, phrases: undefined })));

async function contentOf(source: OneFile, host: Host): Promise<Content> {
  if ("sheets" in source) {
    return { sheets: source.sheets };
  }
  const { name, encoding } = source;
  const unpacked = await new Unpacker(name, host.core, host.progress).unpack(host.bytesOf(source));
  if ("workbook" in unpacked) {
    return unpacked;
  }
  const { file } = unpacked;
  const encodings = encoding ? { stated: encoding } : unpacked.encodings;
  const chunks = new TextChunks(file, encodings, host.progress);
  let text = "";
  let shape: Shape | undefined;
  for await (const chunk of chunks) {
    shape ??= shapeOf(host.core, chunk);
    if (shape.kind === "pgn") {
      return { pgn: new TextChunks(file, encodings, host.progress) };
    }
    if (shape.kind === "fide_list") {
      throw refusal(
        name,
        "This is FIDE's list of players, which is too long to be read here.",
        "Use it on the command line.",
      );
    }
    if (file.size > shape.most_bytes) {
      throw tooLarge(name, shape);
    }
    text += chunk;
  }
  const doubt = { ...chunks.doubt, encoding: chunks.encoding };
  if (shape?.kind === "markup") {
    demand(host.core, { command: "check_html", name, text });
    return { ...doubt, sheets: [await host.parseHtml(text)] };
  }
  return { ...doubt, ...tableIn(host.core, name, text, shape) };
}

/** The rows of a CSV. The library divides any other text itself. */
export function tableIn(
  core: Core,
  name: string,
  text: string,
  shape = shapeOf(core, text),
): { sheets: Row[][] } | { text: string } {
  if (shape.kind !== "delimited") {
    return { text };
  }
  const rows = csvRows(core, name, text, shape);
  if (!rows) {
    throw tooLarge(name, shape);
  }
  return { sheets: [rows] };
}

export async function openPlayers(source: OneFile, host: Host): Promise<void> {
  const content = await contentOf(source, host);
  demand(host.core, {
    command: "open_players",
    name: source.name,
    doubtful_encoding: content.doubtful_encoding ?? "",
    sample: content.sample ?? "",
    sheets: "sheets" in content ? content.sheets : [],
    text: "text" in content ? content.text : "",
    workbook: "workbook" in content,
  });
}

/**
 * PGN is chosen from as it is read, so it takes the option `where` here. With `add`, the files that
 * are open stay so.
 */
export async function openGames(
  source: OneFile,
  host: Host,
  { where, add }: { where: unknown; add: boolean },
): Promise<void> {
  const { name } = source;
  const { core } = host;
  const content = await contentOf(source, host);
  if ("pgn" in content) {
    demand(core, { command: "begin_pgn", add, options: { where } });
    for await (const chunk of content.pgn) {
      core.feed(chunk);
    }
    const { doubt, encoding } = content.pgn;
    demand(core, { command: "end_pgn", name, add, encoding, ...doubt });
  } else {
    demand(core, {
      command: "text" in content ? "open_text" : "open_table",
      name,
      add,
      ...content,
    });
  }
}
