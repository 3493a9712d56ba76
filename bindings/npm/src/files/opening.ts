import type { Core } from "../core";
import type { Failure } from "../messages";
import type { Bytes } from "./bytes";
import type { HtmlNode } from "./html";
import { demand, Refusal, refusal } from "./refusal";
import type { OneFile, Row } from "./source";
import { type Doubt, TextChunks } from "./text";
import { Unpacker } from "./unpacking";

export interface Shape {
  kind: "pgn" | "markup" | "delimited" | "lines" | "fide_list";
  separator: string;
  most_bytes: number;
  too_large: { errors: Failure[] };
}

export interface Host {
  core: Core;
  progress(share: number): void;
  parseHtml(html: string): Promise<HtmlNode[]>;
  bytesOf(file: OneFile & { blob: Blob }): Bytes;
}

type Table =
  | { sheets: Row[][] }
  | { html: HtmlNode[] }
  | { text: string }
  /** The library holds these already. */
  | { workbook: true }
  | { csv: true };

/** A source in the form in which the library takes it. */
type Content = Partial<Doubt & { encoding: string }> & (Table | { pgn: TextChunks });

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
    shape ??= begin(host.core, name, chunk);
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
    if (shape.kind === "delimited") {
      host.core.feed(chunk);
    } else {
      text += chunk;
    }
  }
  const doubt = { ...chunks.doubt, encoding: chunks.encoding };
  if (shape?.kind === "markup") {
    demand(host.core, { command: "check_html", name, text });
    return { ...doubt, html: await host.parseHtml(text) };
  }
  return shape?.kind === "delimited" ? { ...doubt, csv: true } : { ...doubt, text };
}

/** Tells a text's shape from its start. If it is CSV, the library now waits for its chunks. */
function begin(core: Core, name: string, start: string): Shape {
  const shape = shapeOf(core, start);
  if (shape.kind === "delimited") {
    demand(core, { command: "begin_csv", name, separator: shape.separator });
  }
  return shape;
}

/** The same for a text that is at hand. */
export function tableIn(core: Core, name: string, text: string): Table {
  if (begin(core, name, text).kind !== "delimited") {
    return { text };
  }
  core.feed(text);
  return { csv: true };
}

export async function openPlayers(source: OneFile, host: Host): Promise<void> {
  const content = await contentOf(source, host);
  demand(host.core, {
    command: "open_players",
    name: source.name,
    ...("pgn" in content ? {} : content),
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
