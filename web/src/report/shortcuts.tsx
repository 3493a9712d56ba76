import type { View } from "kfactor/view";
import type { ComponentChildren } from "preact";
import { showCard } from "../components/card";

interface ShortcutsProps {
  view: View;
  /** The titles of the page's own cards. */
  more?: string[];
  /** The exports. */
  children: ComponentChildren;
}

/** Under the answer: the exports and, on a phone, the way past the fields to the working. */
export function Shortcuts({ view, more = [], children }: ShortcutsProps) {
  const titles = [
    ...(view.notes.some(({ warning }) => warning) ? ["Warnings"] : []),
    ...view.sections
      .filter(({ title, weight }) => title !== "" && weight !== "detail")
      .map(({ title }) => title),
    ...more,
  ];
  return (
    <div class="shortcuts">
      <div class="actions">{children}</div>
      <div class="jumps">
        {titles.map((title) => (
          <button
            key={title}
            type="button"
            class={title === "Warnings" ? "link loss" : "link"}
            onClick={() => showCard(title)}
          >
            {title} ↓
          </button>
        ))}
      </div>
    </div>
  );
}
