// What kfactor::io asks of libraries.

import { detect } from "chardet";
import { parsedHtml } from "../files/parsed-html";
import { decodedBy } from "../files/text";
import { xmlReader } from "../files/xml";
import { zipped } from "../workbook";
import { keep, kept, listOf, type Services } from "./protocol";
import { Unpacker } from "./unpacker";

function xmlParser(): (chunk: string) => string {
  let found = "";
  const read = xmlReader((element, line) => {
    found += `${line}\0${element.length}\0${listOf(element)}`;
  });
  return (chunk) => {
    found = "";
    read(chunk);
    return found;
  };
}

function zip(items: Buffer): Uint8Array {
  const parts = [...String(items).matchAll(/([^\0]*)\0([^\0]*)\0/g)];
  return zipped(Object.fromEntries(parts.map(([, path, content]) => [path, content])));
}

export const formatServices: Services = {
  decoder: (encoding) => keep(new TextDecoder(String(encoding))),
  decode: (handle, bytes, last) => decodedBy(kept(handle), bytes, last.length > 0),
  detect: (sample) => detect(sample) ?? "UTF-8",
  normalize: (text) => String(text).normalize(),
  html: (text) => listOf(parsedHtml(String(text)).flat()),
  xmlParser: () => keep(xmlParser()),
  xml: (handle, chunk) => kept<(chunk: string) => string>(handle)(String(chunk)),
  unpacker: () => keep(new Unpacker()),
  start: (handle, work, number) => kept<Unpacker>(handle).start(String(work), Number(number)),
  step: (handle, wanted?) => kept<Unpacker>(handle).step(wanted),
  zip,
};
