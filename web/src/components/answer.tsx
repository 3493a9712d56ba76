import type { ComponentChildren } from "preact";
import type { Calculation, EventReport } from "../core/reports";
import { direction, fixed, plain, signed } from "../format";
import { describe, type Form } from "../state/form";

const marks = { gain: "▲", loss: "▼", level: "" };

/** A change with its sign and an arrow, so that colour is not the only clue. */
export function Change({ value }: { value: number | null }) {
  if (value === null) {
    return null;
  }
  return (
    <span class={`change ${direction(value)}`}>
      <span aria-hidden="true">{marks[direction(value)]}</span>
      {signed(value)}
    </span>
  );
}

export type Figure = [label: string, value: string];

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="figures">
      {figures
        .filter(([, value]) => value !== "")
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function eventFigures(calculation: Calculation): Figure[] {
  const { score, games_counted: counted } = calculation;
  return [
    ["Score", counted > 0 ? `${score} / ${counted}` : ""],
    ["Expected", fixed(calculation.expected)],
    ["Performance", fixed(calculation.performance, 0)],
  ];
}

/** The new rating, as large as it gets, with the system's own figures after the given ones. */
export function NewRating({
  calculation,
  title,
  figures,
}: {
  calculation: Calculation;
  title: string;
  figures: Figure[];
}) {
  const { rating, new_rating, shown_rating, change, k, details } = calculation;
  return (
    <>
      <p class="eyebrow">
        <b>{rating === null && new_rating !== null ? "First rating" : "New rating"}</b>
        <span>{title}</span>
      </p>
      <p class="verdict">
        <strong class={new_rating === null ? "none" : ""}>
          {new_rating === null ? "No rating yet" : shown_rating}
        </strong>{" "}
        <Change value={change} />
      </p>
      <Figures
        figures={[
          ...figures,
          ["K", plain(k)],
          ...details.map(({ label, shown }): Figure => [label, shown]),
        ]}
      />
    </>
  );
}

interface TallyProps {
  heading: string;
  title: string;
  count: number;
  noun: string;
  figures: Figure[];
}

/** The answer for many players at once. */
export function Tally({ heading, title, count, noun, figures }: TallyProps) {
  return (
    <>
      <p class="eyebrow">
        <b class="name">{heading}</b>
        <span>{title}</span>
      </p>
      <p class="verdict">
        <strong>{count}</strong> {noun}
      </p>
      <Figures figures={figures} />
    </>
  );
}

/** The card at the top of a view. Screen readers hear it whenever it changes. */
export function Answer({ form, children }: { form: Form; children?: ComponentChildren }) {
  const [first] = form.errors;
  const option = form.core.catalogue.options.find(({ name }) => name === first?.option);
  const label = form.fromFile ? undefined : option?.label;
  return (
    <div class="answer" role="status">
      {first ? (
        <>
          <p class="verdict">
            <strong class="none">No answer yet</strong>
          </p>
          <p>
            {label
              ? `Check “${label}”.`
              : `${first.place && `${first.place}: `}${describe(first, form.core)}`}
          </p>
        </>
      ) : (
        children
      )}
    </div>
  );
}

export function Comparison({ report, form }: { report: EventReport; form: Form }) {
  const other = report.comparison;
  if (!other) {
    return null;
  }
  return (
    <section class="card comparison" aria-label="Comparison">
      <p class="other">
        <span>{other.system_title} gives</span> <b>{other.shown_rating}</b>{" "}
        <Change value={other.change} />
      </p>
      <button type="button" onClick={() => form.change({ system: other.system })}>
        Switch
      </button>
      <p class="reason">{other.reason}</p>
    </section>
  );
}
