import { Answer, Change, Comparison, eventFigures, NewRating } from "../components/answer";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { Games } from "../components/games";
import { Explanations, Warnings } from "../components/notes";
import { Questions } from "../components/questions";
import { Settings } from "../components/settings";
import { Table } from "../components/table";
import type { Reported } from "../core/messages";
import type { EventReport } from "../core/reports";
import { AddToLog } from "../log/add";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";
import { namesOf, Rounds } from "./rounds";

function Plan({ report }: { report: EventReport }) {
  return (
    <Card title={`With ${report.to_play} still to play`}>
      <Table
        label="Plan"
        rows={report.plan}
        marked={({ score }) => score === report.target?.score}
        columns={[
          {
            heading: "If you score",
            class: "text",
            cell: ({ score }) => `${score} / ${report.to_play}`,
          },
          report.rating !== null && {
            heading: "Change",
            cell: ({ change }) => <Change value={change} />,
          },
          { heading: "Final rating", cell: (row) => row.shown_rating },
        ]}
      />
    </Card>
  );
}

function withNames(report: EventReport, names: string[]): EventReport {
  return {
    ...report,
    games: report.games.map((game, index) => ({ ...game, opponent_name: names[index] || null })),
  };
}

export function EventView(props: ViewProps) {
  const { core, values } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const {
    report: bare,
    csv = "",
    errors = [],
  } = core.ask<Reported<EventReport>>("event", requestOf(options, values));
  const report = bare && withNames(bare, namesOf(values, bare.games.length));
  const { card } = props.files;
  const asPasted =
    card && Object.entries(card.filled).every(([name, value]) => values[name] === value);
  const form: Form = { ...props, command: "event", system, errors };
  return (
    <div class="view">
      <Answer form={form}>
        {report && (
          <NewRating
            calculation={report}
            title={report.system_title}
            figures={eventFigures(report)}
          />
        )}
        {report?.target && <p class="aside">{report.target.verdict}</p>}
      </Answer>
      <section class="card inputs fields" aria-label="The event">
        <FilePanel form={form} prompt="Paste a player card" />
        <Fields form={form} options={options} names={["rating", "target"]} />
        <Rounds form={form} ending={report} />
        <Fields form={form} options={options} names={["opponents", "results"]} />
        <Settings form={form} placed={["rating", "target", "opponents", "results"]} />
      </section>
      <div class="details">
        {report && (
          <>
            <Warnings report={asPasted ? card.report : report} core={core} />
            <Comparison report={report} form={form} />
            <Card title="Game by game">
              <Games calculation={report} />
              <div class="actions">
                <Export name="event" csv={csv} />
              </div>
            </Card>
            {report.plan.length > 0 && <Plan report={report} />}
            <Explanations report={asPasted ? card.report : report} core={core} />
            <Card title="Keep it">
              <AddToLog form={form} report={report} />
            </Card>
          </>
        )}
        <Card title="Questions">
          <Questions topics={["unrated", "draw", "provisional", "floor"]} />
        </Card>
      </div>
    </div>
  );
}
