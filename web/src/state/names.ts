// A field or a link holds several names as one text, as `--player` takes them.

export function namesIn(text: string | undefined): string[] {
  // Not a lookbehind, which Safari before 16.4 lacks.
  const names = [""];
  for (const [piece] of (text ?? "").matchAll(/\\\||./gs)) {
    if (piece === "|") {
      names.push("");
    } else {
      names[names.length - 1] += piece === "\\|" ? "|" : piece;
    }
  }
  return text ? names : [];
}

export function namesText(names: string[]): string | undefined {
  const text = names.map((name) => name.replaceAll("|", "\\|")).join("|");
  return names.some(Boolean) ? text : undefined;
}
