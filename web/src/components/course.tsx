import type { CoursePoint } from "../core/reports";
import { Chart } from "./chart";

const colours = ["accent", "loss", "gold", "ink", "muted"];
const dashes = [undefined, [8, 4], [2, 3], [12, 3, 2, 3], [5, 5]];

/** Ratings over time or, where the games are within a week, game by game. */
export function CourseChart({ courses }: { courses: { name: string; course: CoursePoint[] }[] }) {
  const seconds = ({ date }: CoursePoint) => Date.parse(date ?? "") / 1000;
  const times = courses.flatMap(({ course }) => course.map(seconds)).sort((a, b) => a - b);
  const byTime = !times.some(Number.isNaN) && (times.at(-1) ?? 0) - (times[0] ?? 0) >= 7 * 86_400;
  const lines = courses.map(
    ({ course }) =>
      new Map(course.map((point, index) => [byTime ? seconds(point) : index, point.rating])),
  );
  const x = [...new Set(lines.flatMap((line) => [...line.keys()]))].sort((a, b) => a - b);
  const ends = courses.map(
    ({ name, course }) =>
      `${name} from ${course[0]?.rating.toFixed(0)} to ${course.at(-1)?.rating.toFixed(0)}`,
  );
  return (
    <Chart
      description={`Rating over time: ${ends.join("; ")}`}
      xLabel={byTime ? "" : "Games"}
      dates={byTime}
      x={x}
      series={courses.map(({ name }, index) => ({
        label: name,
        colour: colours[index % colours.length] ?? "ink",
        dash: dashes[index % dashes.length],
        values: x.map((at) => lines[index]?.get(at) ?? null),
      }))}
    />
  );
}
