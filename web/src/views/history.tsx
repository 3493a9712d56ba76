import { useMemo } from "preact/hooks";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Field } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { Settings } from "../components/settings";
import { LogEditor } from "../log/editor";
import { logAsSource } from "../log/entries";
import { Sections } from "../report/sections";
import { optionsFor, type ViewProps } from "../state/form";
import { useJob } from "../state/use-job";
import { FileView } from "./file-view";

export function HistoryView(props: ViewProps) {
  const { events } = props.log;
  const file = props.files.sources.history;
  const log = useMemo(() => (events.length > 0 ? logAsSource(events) : undefined), [events]);
  const job = useJob(props, "history", file ?? log, "fide");
  const { form, report, view, csv = "" } = job;
  const shown = file ? ["rating", "player"] : ["rating"];
  return (
    <FileView
      job={job}
      invitation={[
        "Follow a rating",
        "Add events to your log, or drop a log, a FIDE calculation page or your games as PGN.",
      ]}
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
      {view && (
        <Sections
          view={view}
          core={form.core}
          below={{
            games: (
              <div class="actions">
                <Export name="history" csv={csv} json={report} />
              </div>
            ),
          }}
        />
      )}
      {!file && (
        <Card title="My log">
          <LogEditor form={form} />
        </Card>
      )}
    </FileView>
  );
}
