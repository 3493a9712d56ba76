import type { Core } from "../core/core";
import type { Failure } from "../core/messages";
import { Refusal, type Row, refusal, type Source } from "./protocol";
import { csvRows, workbookSheets } from "./tables";
import { TextChunks } from "./text";

export interface Shape {
  kind: "pgn" | "markup" | "delimited" | "lines" | "fide_list";
  separator: string;
  most_bytes: number;
  most_rows: number;
  too_large: { errors: Failure[] };
}

export interface Host {
  core: Core;
  progress(share: number): void;
  parseHtml(html: string): Promise<Row[]>;
}

/** A source in the form in which the library takes it. */
export type Content = { note?: string } & (
  | { sheets: Row[][] }
  | { text: string }
  | { pgn: TextChunks }
);

export function shapeOf(core: Core, text: string): Shape {
  return core.send({ command: "sniff", text: text.slice(0, 1 << 18) }) as Shape;
}

/** Sends a message, and throws if the reply is an error. */
export function demand(core: Core, message: object): object {
  const reply = core.send(message) as { errors?: Failure[] };
  if (reply.errors) {
    throw new Refusal(reply.errors);
  }
  return reply;
}

export async function contentOf(source: Source, host: Host): Promise<Content> {
  if ("sheets" in source) {
    return { sheets: source.sheets };
  }
  const { name, blob } = source;
  if (/\.(gz|bz2|xz|zst)$/i.test(name)) {
    throw refusal(
      name,
      "The page does not unpack files.",
      "Unpack it first, or use the command line.",
    );
  }
  if ((await blob.slice(0, 4).text()) === "PK\x03\x04") {
    return { sheets: await workbookSheets(name, blob) };
  }

  const chunks = new TextChunks(blob, host.progress);
  let text = "";
  let shape: Shape | undefined;
  for await (const chunk of chunks) {
    shape ??= shapeOf(host.core, chunk);
    if (shape.kind === "pgn") {
      return { pgn: new TextChunks(blob, host.progress) };
    }
    if (shape.kind === "fide_list") {
      throw refusal(
        name,
        "This is FIDE's list of players, which is too long for the page.",
        "Use it on the command line.",
      );
    }
    if (blob.size > shape.most_bytes) {
      throw new Refusal(shape.too_large.errors);
    }
    text += chunk;
  }
  const { note } = chunks;
  if (shape?.kind === "markup") {
    return { note, sheets: [await host.parseHtml(text)] };
  }
  return shape?.kind === "delimited"
    ? { note, sheets: [csvRows(name, text, shape.separator, shape.most_rows)] }
    : { note, text };
}

export async function openGames(name: string, content: Content, core: Core): Promise<void> {
  if ("pgn" in content) {
    demand(core, { command: "begin_pgn" });
    for await (const chunk of content.pgn) {
      core.feed(chunk);
    }
    demand(core, { command: "end_pgn", name, note: content.pgn.note });
  } else {
    demand(core, { command: "text" in content ? "open_text" : "open_table", name, ...content });
  }
}
