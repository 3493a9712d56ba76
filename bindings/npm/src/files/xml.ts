import { Parser } from "saxen";

const deepest = 256;
const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Its parent's name, its own, its text, then each attribute's name and value. */
export type XmlElement = string[];

/**
 * Gives a function that takes XML in chunks, and an empty one at the end. It passes each element to
 * `take` as it ends, and throws if the XML is damaged.
 */
export function xmlReader(take: (element: XmlElement, line: number) => void) {
  const open: XmlElement[] = [];
  let text = "";
  let line = 0;
  const parser = new Parser();
  parser.on("error", (cause) => {
    throw cause;
  });
  parser.on("openTag", (name, attributes, decode, _isEmpty, context) => {
    // The parser is slow to tell a line, so later ones are counted in the text.
    line = open.length === 0 ? context().line + 1 : line;
    if (text !== "" && !(text.includes("\n") && text.trim() === "")) {
      take([open.at(-1)?.[1] ?? "", "", text.normalize()], line);
    }
    if (open.length === deepest) {
      throw new Error(`XML past the limit of ${deepest} levels`);
    }
    const pairs = Object.entries(attributes()).map(([key, raw]) => [localName(key), decode(raw)]);
    open.push([open.at(-1)?.[1] ?? "", localName(name), "", ...pairs.flat()]);
    text = "";
  });
  parser.on("text", (raw, decode) => {
    for (let at = raw.indexOf("\n"); at >= 0; at = raw.indexOf("\n", at + 1)) {
      line += 1;
    }
    text += decode(raw.replace(/\r\n?/g, "\n"));
  });
  parser.on("cdata", (raw) => {
    text += raw;
  });
  parser.on("closeTag", () => {
    const element = open.pop() ?? [];
    element[2] = text.normalize();
    take(element, line);
    text = "";
  });
  return (chunk: string): void => {
    if (chunk !== "") {
      parser.write(chunk);
      return;
    }
    parser.end();
    if (open.length > 0) {
      throw new Error("bad XML");
    }
  };
}
