import type { Cell } from "kfactor/view";

const signs: Record<string, [colour: string, arrow: string]> = {
  "+": ["gain", "▲"],
  "-": ["loss", "▼"],
  "▲": ["gain", ""],
  "▼": ["loss", ""],
};

/** With a typographer's minus sign, which is as wide as the plus. */
export const typeset = (number: string): string => number.replace(/(?<!\w)-/g, "−");

/** A change with an arrow for its sign, so that colour is not the only clue. */
export function Change({ cell: [text] }: { cell: Cell }) {
  const [colour, arrow] = signs[text.charAt(0)] ?? ["level", ""];
  return text === "" ? null : (
    <span class={`change ${colour}`}>
      <span aria-hidden="true">{arrow}</span>
      {typeset(text)}
    </span>
  );
}
