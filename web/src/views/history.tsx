import { refusal } from "kfactor/files/refusal";
import { filesOf, type Source } from "kfactor/files/source";
import type { Reported } from "kfactor/messages";
import type { HistoryReport } from "kfactor/reports";
import { useMemo, useState } from "preact/hooks";
import { AccountPanel } from "../components/account-panel";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Field } from "../components/fields";
import { FilePanel, PlayersFile } from "../components/file-panel";
import { Settings } from "../components/settings";
import { LogEditor } from "../log/editor";
import { LogStart } from "../log/start";
import { logAsSource } from "../log/table";
import { takeAll } from "../report/notes";
import { Sections } from "../report/sections";
import { type Form, optionsFor, type ViewProps } from "../state/form";
import { type JobState, useJob } from "../state/use-job";
import { FileView } from "./file-view";

/** A file's damaged rows are skipped with a warning. The user's own log can be put right. */
function withheld(job: JobState<HistoryReport>): JobState<HistoryReport> {
  const [typo] = job.report?.problems ?? [];
  if (!typo) {
    return job;
  }
  const what = typo.consequence
    ? typo.message.slice(0, -typo.consequence.length - 1)
    : typo.message;
  const { errors } = refusal(`Game ${typo.line} of your log`, what, "Correct it under “My log”.");
  return { stale: job.stale, render: job.render, form: { ...job.form, errors } };
}

function FileStart({ form, names }: { form: Form; names: string[] }) {
  return (
    <>
      {optionsFor(form.core, "history", form.system)
        .filter(({ name }) => names.includes(name))
        .map((option) => (
          <Field
            key={option.name}
            form={form}
            option={option.name === "rating" ? { ...option, label: "Rating at the start" } : option}
            placeholder="automatic"
          />
        ))}
    </>
  );
}

/** About a thousand games or more. The rest of such a report waits until it is asked for. */
const isLong = (source: Source): boolean =>
  filesOf(source).reduce((sum, file) => sum + ("blob" in file ? file.blob.size : 0), 0) > 400_000;

export function HistoryView(props: ViewProps) {
  const { events } = props.log;
  const file = props.files.sources.history;
  const log = useMemo(() => (events.length > 0 ? logAsSource(events) : undefined), [events]);
  const [listedWhole, listWhole] = useState<Source>();
  const isBrief = file !== undefined && file !== listedWhole && isLong(file);
  const rated = useJob<HistoryReport>(
    props,
    "history",
    file ?? log,
    "fide",
    isBrief ? ["brief"] : undefined,
  );
  const showsLog = !file && log !== undefined;
  const job = showsLog ? withheld(rated) : rated;
  const { form, report, view, csv = "" } = job;
  const late = async (part: "csv" | "report") =>
    job.job
      ? props.files.desk.run<Reported<object>>({ ...job.job, parts: [part] })
      : { errors: [] };
  const cut = job.brief?.is_cut && (
    <p class="reason line">
      Only the first games are listed.{" "}
      <button type="button" class="link" onClick={() => listWhole(file)}>
        List them all
      </button>
    </p>
  );
  const placed = showsLog ? ["rating", "birth-year", "player", "columns"] : ["rating", "player"];
  return (
    <FileView
      job={job}
      invitation={[
        "Follow a rating",
        "Type your name on Lichess or Chess.com, add events to your log, or drop logs, FIDE calculation pages or files of your games.",
      ]}
      exports={
        <Export
          name="history"
          csv={csv}
          json={report}
          late={job.brief && late}
          render={job.render}
        />
      }
      cards={file ? [] : ["My log"]}
      inputs={
        <>
          <AccountPanel fetching={props.fetching} />
          <FilePanel form={form} prompt="Paste a log or page" />
          {(file || props.files.sources["history.players"]) && <PlayersFile form={form} />}
          {showsLog ? (
            <LogStart form={form} speed={form.values.speed ?? rated.report?.speed} />
          ) : (
            <FileStart form={form} names={placed} />
          )}
          <Settings form={form} placed={placed} />
        </>
      }
    >
      {!file && (
        <Card title="My log" controls>
          <LogEditor form={form} problems={rated.report?.problems ?? []} />
        </Card>
      )}
      {view && (
        <Sections
          view={view}
          below={{ games: cut }}
          core={form.core}
          take={(offers) => takeAll(offers, form)}
        />
      )}
    </FileView>
  );
}
