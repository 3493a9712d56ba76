import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

export interface Series {
  label: string;
  values: (number | null)[];
  /** The name of a colour in the style sheet. */
  colour: string;
  dash?: number[];
  /** Drawn as dots, not as a line. */
  marker?: boolean;
}

interface ChartProps {
  description: string;
  xLabel: string;
  /** The x values are seconds since 1970. */
  dates?: boolean;
  x: number[];
  series: Series[];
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

function optionsOf({ xLabel, dates = false, series }: ChartProps, width: number): uPlot.Options {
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
    scales: { x: { time: dates } },
    tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC"),
    axes: [
      dates
        ? { ...axis, size: 28, space: 70, values: (_plot, ticks) => dayLabels(ticks) }
        : { ...axis, size: 28, label: xLabel, labelSize: 18, labelFont: "12px system-ui" },
      { ...axis, size: 48 },
    ],
    series: [
      {},
      ...series.map((line) => ({
        stroke: colour(line.colour),
        width: 2,
        dash: line.dash?.map((length) => length * devicePixelRatio),
        spanGaps: true,
        paths: line.marker ? () => null : undefined,
        points: { show: line.marker === true, size: 12, fill: colour(line.colour) },
      })),
    ],
  };
}

export function Chart(props: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const latest = useRef(props);
  latest.current = props;
  const shape = JSON.stringify([props.xLabel, props.series.map(({ label }) => label)]);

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

  useEffect(() => plot.current?.setData([props.x, ...props.series.map(({ values }) => values)]));

  return (
    <figure>
      <div ref={frame} class="plot" role="img" aria-label={props.description} />
      <figcaption>
        {props.series.map((line) => (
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
