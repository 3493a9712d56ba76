/** A rating's recent course, as high as a line of text. */
export function Trend({ values }: { values: number[] }) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => [
    1 + (46 * index) / (values.length - 1),
    high > low ? 15 - (14 * (value - low)) / (high - low) : 8,
  ]);
  const falls = (values.at(-1) ?? 0) < (values[0] ?? 0);
  return values.length < 2 ? null : (
    <svg class={falls ? "trend loss" : "trend gain"} viewBox="0 0 48 16" role="img">
      <title>{falls ? "Falling" : "Rising"}</title>
      <polyline points={points.join(" ")} />
    </svg>
  );
}

/** An interval whose ends are shares of the width, with a dot in its middle. */
export function Interval({ ends: [from, to] }: { ends: [number, number] }) {
  const place = (share: number) => `${3 + 94 * share}%`;
  return (
    <svg class="interval" aria-hidden="true">
      <line x1={place(from)} x2={place(to)} y1="8" y2="8" />
      <circle cx={place((from + to) / 2)} cy="8" r="3" />
    </svg>
  );
}
