import { parse } from "parse5";
import { type HtmlNode, nodesOf } from "./html";

/** For programs, which may have no browser's parser. */
export const parsedHtml = (html: string): HtmlNode[] =>
  nodesOf(parse(html, { scriptingEnabled: false, sourceCodeLocationInfo: true }));
