// Numbers for display. Ratings are rounded by the library, which knows each system's way.

import type { GameRow } from "./core/reports";

const minus = (text: string): string => text.replace("-", "−");

export function fixed(value: number | null, decimals = 2): string {
  return value === null ? "" : minus(value.toFixed(decimals));
}

/** With at most two decimals. */
export function plain(value: number | null): string {
  return value === null ? "" : minus(String(Number(value.toFixed(2))));
}

/** The opponent's rating as a list or a log holds it. */
export function typedOpponent({ opponent, opponent_at_limit }: GameRow): string {
  return `${opponent ?? ""}${opponent_at_limit ? "*" : ""}`;
}

export function signed(change: number): string {
  const size = Math.abs(change).toFixed(2);
  return Number(size) === 0 ? size : `${change > 0 ? "+" : "−"}${size}`;
}

export function direction(change: number): "gain" | "loss" | "level" {
  if (Math.abs(change) < 0.005) {
    return "level";
  }
  return change > 0 ? "gain" : "loss";
}
