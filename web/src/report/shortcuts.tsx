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

/** The exports, which a phone has below the fields, and its way past those to the working. */
export function Shortcuts({ view, more = [], children }: ShortcutsProps) {
  const warns = view.notes.some(({ warning }) => warning);
  const titles = [
    ...(warns ? ["Warnings"] : []),
    ...view.sections
      .filter(({ title, weight }) => title !== "" && weight !== "detail")
      .map(({ title }) => title),
    ...more,
  ];
  return (
    <>
      <div class="actions exports">{children}</div>
      <div class="jumps">
        {titles.map((title, at) => (
          <button
            key={title}
            type="button"
            class={warns && at === 0 ? "link loss" : "link"}
            onClick={() => showCard(title)}
          >
            {title} ↓
          </button>
        ))}
      </div>
    </>
  );
}
