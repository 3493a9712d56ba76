import type { Chart as ChartView, Series } from "kfactor/view";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

interface Pen {
  /** The name of a colour in the style sheet. */
  colour: string;
  dash?: number[];
}

const linePens: Pen[] = [
  { colour: "accent" },
  { colour: "loss", dash: [8, 4] },
  { colour: "gold", dash: [2, 3] },
  { colour: "ink", dash: [12, 3, 2, 3] },
  { colour: "muted", dash: [5, 5] },
];

const pens: Partial<Record<Series["kind"], Pen>> = {
  win: { colour: "gain" },
  draw: { colour: "muted", dash: [2, 4] },
  loss: { colour: "loss", dash: [8, 4] },
  marker: { colour: "ink" },
};

function strokesOf({ series }: ChartView) {
  return series.map(({ label, kind }, index) => ({
    ...(pens[kind] ?? (linePens[index % linePens.length] as Pen)),
    label,
    marker: kind === "marker",
  }));
}

/** uPlot wants one x for all series, and time in seconds. */
function alignedData({ dates, series }: ChartView): uPlot.AlignedData {
  const lines = series.map(({ x, y }) => {
    // Points of one moment, such as the start and the first game, are set a hair apart.
    let repeats = 0;
    return new Map(
      x.map((at, index) => {
        repeats = at === x[index - 1] ? repeats + 1 : 0;
        return [at + repeats * 1e-6, y[index]];
      }),
    );
  });
  const shared = [...new Set(lines.flatMap((line) => [...line.keys()]))].sort((a, b) => a - b);
  return [
    shared.map((at) => (dates ? at * 86_400 : at)),
    ...lines.map((line) => shared.map((at) => line.get(at) ?? null)),
  ];
}

const height = 240;

function colour(name: string): () => string {
  return () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function dayLabels(ticks: number[]): string[] {
  const yearsApart = (ticks.at(-1) ?? 0) - (ticks[0] ?? 0) > 200 * 86_400;
  const style = new Intl.DateTimeFormat("en-GB", {
    timeZone: "UTC",
    month: "short",
    ...(yearsApart ? { year: "numeric" } : { day: "numeric" }),
  });
  return ticks.map((tick) => style.format(tick * 1000));
}

function optionsOf(chart: ChartView, width: number): uPlot.Options {
  const { x_label: xLabel, dates } = chart;
  const axis: uPlot.Axis = {
    stroke: colour("muted"),
    grid: { stroke: colour("line"), width: 1 },
    ticks: { show: false },
    values: (_plot, ticks) => ticks.map((tick) => String(tick).replace("-", "−")),
  };
  return {
    width,
    height,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: dates },
      // Left to itself, uPlot draws a level line on a scale from 0 to twice its height.
      y: {
        range: (_plot, low, high) =>
          low === high ? [low - 10, high + 10] : uPlot.rangeNum(low, high, 0.1, true),
      },
    },
    tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC"),
    axes: [
      dates
        ? { ...axis, size: 28, space: 70, values: (_plot, ticks) => dayLabels(ticks) }
        : { ...axis, size: 28, label: xLabel, labelSize: 18, labelFont: "12px system-ui" },
      { ...axis, size: 48 },
    ],
    series: [
      {},
      ...strokesOf(chart).map((line) => ({
        stroke: colour(line.colour),
        width: 2,
        dash: line.dash?.map((length) => length * devicePixelRatio),
        spanGaps: true,
        paths: line.marker ? () => null : undefined,
        points: { show: line.marker, size: 12, fill: colour(line.colour) },
      })),
    ],
  };
}

export function Chart({ chart }: { chart: ChartView }) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const latest = useRef(chart);
  latest.current = chart;
  const shape = JSON.stringify([chart.x_label, chart.series.map(({ label }) => label)]);

  // Both effects run after the paint, so that the answer never waits for the chart.
  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const drawn = new uPlot(optionsOf(latest.current, element.clientWidth), [[]], element);
    plot.current = drawn;
    const sizes = new ResizeObserver(() => drawn.setSize({ width: element.clientWidth, height }));
    sizes.observe(element);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => drawn.redraw();
    return () => {
      scheme.onchange = null;
      sizes.disconnect();
      drawn.destroy();
    };
  }, [shape]);

  useEffect(() => plot.current?.setData(alignedData(chart)), [chart]);

  return (
    <figure>
      <div ref={frame} class="plot" role="img" aria-label={chart.description} />
      <figcaption>
        {strokesOf(chart).map((line) => (
          <span key={line.label}>
            <svg
              width="26"
              height="12"
              aria-hidden="true"
              style={{ color: `var(--${line.colour})` }}
            >
              {line.marker ? (
                <circle cx="13" cy="6" r="6" fill="currentColor" />
              ) : (
                <path
                  d="M0 6h26"
                  stroke="currentColor"
                  stroke-width="2.5"
                  stroke-dasharray={line.dash?.join(" ")}
                />
              )}
            </svg>
            {line.label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
