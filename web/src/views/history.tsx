import { useMemo } from "preact/hooks";
import { Change, NewRating } from "../components/answer";
import { Card } from "../components/card";
import { CourseChart } from "../components/course";
import { Export } from "../components/export";
import { Field } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { DatedGames } from "../components/games";
import { Settings } from "../components/settings";
import { Table } from "../components/table";
import type { HistoryReport } from "../core/reports";
import { fixed, plain } from "../format";
import { LogEditor } from "../log/editor";
import { logAsSource } from "../log/entries";
import { optionsFor, type ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

function Trend({ report, csv }: { report: HistoryReport; csv: string }) {
  const forms = [...report.recent, ...report.by_strength];
  return (
    <>
      {report.course.length > 1 && (
        <Card title="Rating over time">
          <CourseChart courses={[{ name: report.name ?? "Rating", course: report.course }]} />
        </Card>
      )}
      <Card title="Periods">
        <Table
          label="Periods"
          rows={report.periods}
          columns={[
            { heading: "Period", class: "text", cell: ({ period }) => period },
            report.k !== null && { heading: "K", cell: ({ k }) => plain(k) },
            { heading: "Score", cell: ({ score, games_counted }) => `${score}/${games_counted}` },
            report.change !== null && {
              heading: "Change",
              cell: ({ change }) => <Change value={change} />,
            },
            { heading: "Rating", cell: (period) => <b>{period.shown_rating}</b> },
          ]}
        />
      </Card>
      {forms.length > 0 && (
        <Card title="Score against expectation">
          <Table
            label="Form"
            rows={forms}
            columns={[
              { heading: "Games", class: "text", cell: ({ label }) => label },
              { heading: "Score", cell: ({ score, games_counted }) => `${score}/${games_counted}` },
              { heading: "Expected", cell: ({ expected }) => fixed(expected) },
              {
                heading: "Over",
                cell: ({ score, expected }) => <Change value={score - expected} />,
              },
            ]}
          />
        </Card>
      )}
      <Card title="Latest games">
        <DatedGames games={report.games.slice(-30).reverse()} />
        <div class="actions">
          <Export name="history" csv={csv} json={report} />
        </div>
      </Card>
    </>
  );
}

export function HistoryView(props: ViewProps) {
  const { events } = props.log;
  const file = props.files.sources.history;
  const log = useMemo(() => (events.length > 0 ? logAsSource(events) : undefined), [events]);
  const job = useJob<HistoryReport>(props, "history", file ?? log, "fide");
  const { form, report, csv = "" } = job;
  const shown = file ? ["rating", "player"] : ["rating"];
  return (
    <FileView
      job={job}
      invitation={[
        "Follow a rating",
        "Add events to your log, or drop a log, a FIDE calculation page or your games as PGN.",
      ]}
      answer={
        report && (
          <NewRating
            calculation={report}
            title={[report.name, report.system_title].filter(Boolean).join(", ")}
            figures={[
              ["Start", fixed(report.rating, 0)],
              ["Peak", fixed(report.peak?.rating ?? null, 0)],
              ["Games", plain(report.played)],
            ]}
          />
        )
      }
      inputs={
        <>
          <FilePanel form={form} prompt="Paste a log or page" />
          {optionsFor(form.core, "history", form.system)
            .filter(({ name }) => shown.includes(name))
            .map((option) => (
              <Field
                key={option.name}
                form={form}
                option={
                  option.name === "rating" ? { ...option, label: "Rating at the start" } : option
                }
                placeholder="automatic"
              />
            ))}
          <Settings form={form} placed={shown} />
        </>
      }
    >
      {report && <Trend report={report} csv={csv} />}
      {!file && (
        <Card title="My log">
          <LogEditor form={form} />
        </Card>
      )}
    </FileView>
  );
}
