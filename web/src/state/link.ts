import type { Catalogue, Values } from "../core/messages";

/** All that the page shows: a view, and the text in its fields. */
export interface Link {
  view: string;
  values: Values;
}

export const example: Link = {
  view: "game",
  values: {
    rating: "1800",
    opponent: "1950",
    result: "win",
    opponents: "1750, 1820, 1900, 1680, 1950",
    results: "1, ½, 0, 1, ½",
  },
};

export function toFragment({ view, values }: Link): string {
  return `#${view}?${new URLSearchParams(values)}`;
}

function damageIn(name: string, value: string, catalogue: Catalogue): string | undefined {
  if (name === "names" || name === "title") {
    return undefined; // the page's own, for an event's labels
  }
  const plainName = name.slice(name.indexOf(".") + 1);
  const option = catalogue.options.find((candidate) => candidate.name === plainName);
  if (!option) {
    return `it names an unknown field, “${name}”`;
  }
  if (option.kind === "choice" && value !== "" && !option.choices.includes(value)) {
    return `“${value}” is no choice for “${option.label}”`;
  }
  return undefined;
}

/** Reads a fragment. A damaged one gives the example, and says what is wrong. */
export function fromFragment(
  fragment: string,
  views: string[],
  catalogue: Catalogue,
): Link & { damage?: string } {
  const [, view = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  if (view === "" && query === "") {
    return example;
  }
  if (!views.includes(view)) {
    return { ...example, damage: `there is no view named “${view}”` };
  }
  try {
    decodeURIComponent(query);
  } catch {
    return { ...example, view, damage: "it is cut off or garbled" };
  }
  const values = Object.fromEntries(new URLSearchParams(query));
  for (const [name, value] of Object.entries(values)) {
    const damage = damageIn(name, value, catalogue);
    if (damage) {
      return { ...example, view, damage };
    }
  }
  // The example never completes a calculation that the link began.
  return { view, values: query === "" ? example.values : values };
}
