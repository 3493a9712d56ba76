import { Answer, Change, Comparison, NewRating } from "../components/answer";
import { Card } from "../components/card";
import { Chart } from "../components/chart";
import { Fields } from "../components/fields";
import { Explanations, Warnings } from "../components/notes";
import { Questions } from "../components/questions";
import { Settings } from "../components/settings";
import { Table } from "../components/table";
import type { Reported } from "../core/messages";
import type { GameOutcome, GameReport, ResultName, Stakes } from "../core/reports";
import { fixed, plain } from "../format";
import {
  describe,
  type Form,
  optionsFor,
  requestOf,
  systemNamed,
  type ViewProps,
} from "../state/form";

const results: { name: ResultName; label: string; colour: string; dash?: number[] }[] = [
  { name: "win", label: "Win", colour: "gain" },
  { name: "draw", label: "Draw", colour: "muted", dash: [2, 4] },
  { name: "loss", label: "Loss", colour: "loss", dash: [8, 4] },
];

function ResultChoice({ form, chosen }: { form: Form; chosen: string }) {
  const error = form.errors.find(({ option }) => option === "result");
  return (
    <div class="field wide" role="radiogroup" aria-labelledby="result-label">
      <span id="result-label">Result</span>
      <div class="segments">
        {results.map(({ name, label }) => (
          <label key={name}>
            <input
              type="radio"
              name="result"
              checked={chosen === name}
              onInput={() => form.change({ result: name })}
            />
            {label}
          </label>
        ))}
      </div>
      {error && <p class="error">{describe(error, form.core)}</p>}
    </div>
  );
}

function StakesChart({ curve, outcome }: { curve: Stakes[]; outcome: GameOutcome }) {
  const opponent = outcome.games[0]?.opponent;
  const marker = curve.map((point) => (point.opponent === opponent ? outcome.change : null));
  return (
    <Card title="Change by opponent’s rating">
      <Chart
        description={`The change for a win, a draw and a loss against opponents from ${curve[0]?.opponent} to ${curve.at(-1)?.opponent}, with this game marked`}
        xLabel="Opponent’s rating"
        x={curve.map((point) => point.opponent)}
        series={[
          ...results.map((result) => ({
            ...result,
            values: curve.map((point) => point[result.name]),
          })),
          { label: "This game", colour: "ink", marker: true, values: marker },
        ]}
      />
    </Card>
  );
}

function Working({
  report,
  outcome,
  chosen,
}: {
  report: GameReport;
  outcome: GameOutcome;
  chosen: string;
}) {
  const hasKTable = outcome.k_table.length > 0;
  return (
    <>
      <Card title="At stake" half={hasKTable}>
        <Table
          label="At stake"
          rows={results}
          marked={({ name }) => name === chosen}
          columns={[
            { heading: "Result", class: "text", cell: ({ label }) => label },
            {
              heading: "Change",
              cell: ({ name }) => <Change value={report.outcomes[name].change} />,
            },
            { heading: "Rating", cell: ({ name }) => report.outcomes[name].shown_rating },
          ]}
        />
        <Questions topics={["draw", "loss"]} />
      </Card>
      {hasKTable && (
        <Card title="At another K" half>
          <Table
            label="At another K"
            rows={outcome.k_table}
            marked={({ k }) => k === outcome.k}
            columns={[
              { heading: "K", class: "text", cell: ({ k }) => plain(k) },
              { heading: "Change", cell: ({ change }) => <Change value={change} /> },
              { heading: "Rating", cell: (row) => row.shown_rating },
            ]}
          />
          <Questions topics={["provisional", "floor"]} />
        </Card>
      )}
      {outcome.working.length > 0 && (
        <Card title="The formula, with your numbers">
          <ol class="working">
            {outcome.working.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Card>
      )}
    </>
  );
}

export function GameView(props: ViewProps) {
  const { core, values } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "game", system);
  const chosen = values.result || "win";
  const request = requestOf(options, { ...values, result: chosen });
  const {
    report,
    curve = [],
    errors = [],
  } = core.ask<Reported<GameReport> & { curve: Stakes[] }>("game", request);
  const form: Form = { ...props, command: "game", system, errors };
  const outcome = report && "games" in report ? report : undefined;
  const note = outcome?.games[0]?.note;
  return (
    <div class="view">
      <Answer form={form}>
        {outcome ? (
          <NewRating
            calculation={outcome}
            title={outcome.system_title}
            figures={[
              ["Before", plain(outcome.rating)],
              ["Expected score", fixed(outcome.games[0]?.expected ?? null, 3)],
            ]}
          />
        ) : (
          <p>Choose a result.</p>
        )}
        {note && <p class="aside">This game: {note}.</p>}
      </Answer>
      <section class="card inputs fields" aria-label="The game">
        <Fields form={form} options={options} names={["rating", "opponent"]} />
        <ResultChoice form={form} chosen={chosen} />
        <Settings form={form} placed={["rating", "opponent", "result"]} />
      </section>
      <div class="details">
        {report && outcome && (
          <>
            <Warnings report={outcome} core={core} />
            <Comparison report={outcome} form={form} />
            <Working report={report} outcome={outcome} chosen={chosen} />
            {curve.length > 0 && <StakesChart curve={curve} outcome={outcome} />}
            <Explanations report={outcome} core={core} />
          </>
        )}
        <Card title="Questions">
          <Questions topics={["unrated", "good", "sites"]} />
        </Card>
      </div>
    </div>
  );
}
