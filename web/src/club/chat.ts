// The list as plain lines, since a chat on a phone draws no table and has no even spacing.

import type { Row, Table, View } from "kfactor/view";

function lineOf({ columns }: Table, { cells }: Row): string {
  const text = (key: string) => cells[columns.findIndex((one) => one.key === key)]?.[0] ?? "";
  const [rank, change] = [text("rank"), text("change_since")];
  const rating = text("new_rating");
  // Where the list goes by a standing, that is the figure to show, and the change is the rating's.
  const figures = text("standing") ? [text("standing"), `rating ${rating}`] : [rating];
  const moved = /[1-9]/.test(change) ? ` (${change})` : "";
  const isRanked = /^\d/.test(rank);
  const remark = !isRanked && /\p{L}/u.test(rank) ? `, ${rank}` : "";
  return `${isRanked ? `${rank}.` : "•"} ${text("name")}: ${figures.join(", ")}${moved}${remark}`;
}

export function chatText(heading: string, { sections, figures }: View, since?: string): string {
  const parts = sections.find(({ key }) => key === "players")?.parts ?? [];
  const list = parts.flatMap((part) =>
    part.part === "table" ? part.rows.map((row) => lineOf(part, row)) : [],
  );
  const legend = parts.flatMap((part) => (part.part === "line" ? part.published : []));
  const games = figures
    .filter(({ label }) => label.startsWith("Games"))
    .map(({ label, cell }) => `${label}: ${cell[0]}`);
  const changes = since && list.some((line) => /\([+-][\d.]+\)/.test(line));
  return [[heading], list, [...legend, changes && `In brackets: change since ${since}`, ...games]]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
