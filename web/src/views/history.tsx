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
import { EventList } from "../people/editor";
import { eventsOf, isLogged, peopleIn } from "../people/model";
import { Accounts, LogStart, PersonEditor, PersonMenu } from "../people/people";
import { sourceOfLog, stateOf } from "../people/table";
import { KeepFile, Transfer } from "../people/transfer";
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
  filesOf(source).reduce(
    (sum, file) => sum + ("blob" in file ? file.blob.size / 400 : (file.sheets[0]?.length ?? 0)),
    0,
  ) > 1000;

export function HistoryView(props: ViewProps) {
  const { store, core, page } = props;
  const file = props.files.sources.history;
  const people = peopleIn(store);
  const person = people.length > 1 ? people.find(({ id }) => id === page.person) : people[0];
  const events = eventsOf(store, people.length > 1 ? person?.id : undefined);
  const logged = events.filter(isLogged);
  const named = people.length > 1;
  const log = useMemo(
    () => (logged.length > 0 && !file ? sourceOfLog(store, logged, core, named) : undefined),
    [stateOf(store, logged), named, file],
  );
  const source = file ?? log;
  const [listedWhole, listWhole] = useState<Source>();
  const isBrief = source !== undefined && source !== listedWhole && isLong(source);
  const rated = useJob<HistoryReport>(
    props,
    "history",
    source,
    "fide",
    isBrief ? ["brief"] : undefined,
  );
  const showsLog = log !== undefined;
  const job = showsLog ? withheld(rated) : rated;
  const { form, report, view, csv = "" } = job;
  const late = async (part: "csv" | "report") =>
    job.job
      ? props.files.desk.run<Reported<object>>({ ...job.job, parts: [part] })
      : { errors: [] };
  const cut = job.brief?.is_cut && (
    <p class="reason line">
      Only the first games are listed.{" "}
      <button type="button" class="link" onClick={() => listWhole(source)}>
        List them all
      </button>
    </p>
  );
  // Everybody's ratings come before the log, and one list's details after it.
  const sections = (areLists: boolean) =>
    view && (
      <Sections
        view={{
          ...view,
          sections: view.sections.filter(({ key }) => (key === "lists") === areLists),
        }}
        below={{ games: cut }}
        core={core}
        take={(offers) => takeAll(offers, form)}
      />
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
      cards={[file ? "Keep it" : "My log"]}
      inputs={
        <>
          {!file && <PersonMenu form={form} person={person} />}
          {!file && <Accounts form={form} people={person ? [person] : people} />}
          <AccountPanel fetching={props.fetching} />
          <FilePanel form={form} prompt="Paste a log or page" />
          {(file || props.files.sources["history.players"]) && <PlayersFile form={form} />}
          {showsLog ? (
            person && (
              <LogStart
                form={form}
                person={person}
                log={logged}
                speed={form.values.speed ?? rated.report?.speed}
              />
            )
          ) : (
            <FileStart form={form} names={placed} />
          )}
          <Settings form={form} placed={placed} />
        </>
      }
    >
      {sections(true)}
      {file && view && job.job && (
        <Card title="Keep it" controls>
          <KeepFile form={form} job={job.job} />
        </Card>
      )}
      {!file && (
        <Card title="My log" controls>
          {events.length === 0 && !store.fault && (
            <p class="reason">
              Nothing yet. Add an event from the Event view, or import a log or a backup. It stays
              in this browser.
            </p>
          )}
          <Transfer form={form} />
          <EventList
            form={form}
            events={events}
            problems={rated.report?.problems ?? []}
            named={!person}
          />
          {person && (named || logged.length > 0) && <PersonEditor form={form} person={person} />}
        </Card>
      )}
      {sections(false)}
    </FileView>
  );
}
