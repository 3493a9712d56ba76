/** An element or a text, before its children: its depth, line, tag, and text or colspan. */
export type HtmlNode = [number, number, string, string];

/** A node of a browser's DOM, or of parse5. */
interface Tree {
  nodeName: string;
  childNodes?: Iterable<Tree>;
  nodeValue?: string | null;
  value?: unknown;
  attributes?: Iterable<{ name: string; value: string }>;
  attrs?: Tree["attributes"];
  sourceCodeLocation?: { startLine: number } | null;
}

/** The library refuses a tree as deep as this. */
const deepest = 1000;

/** The tree as the library takes it. */
export function nodesOf(tree: Tree, depth = 0, nodes: HtmlNode[] = []): HtmlNode[] {
  const line = tree.sourceCodeLocation?.startLine ?? 0;
  if (tree.nodeName === "#text") {
    nodes.push([depth, line, "", String(tree.nodeValue ?? tree.value).normalize()]);
  } else if (tree.childNodes) {
    const span = [...(tree.attrs ?? tree.attributes ?? [])].find(({ name }) => name === "colspan");
    nodes.push([depth, line, tree.nodeName.toLowerCase(), span?.value ?? ""]);
    for (const child of depth < deepest ? tree.childNodes : []) {
      nodesOf(child, depth + 1, nodes);
    }
  }
  return nodes;
}
