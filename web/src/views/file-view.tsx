import type { ComponentChildren } from "preact";
import { Answer } from "../components/answer";
import { Explanations, Warnings } from "../components/notes";
import type { Findings, Heading } from "../core/reports";
import type { JobState } from "../state/use-job";

interface FileViewProps {
  job: JobState<Heading & Findings>;
  /** What to say before there is a file: a title and a sentence. */
  invitation: [string, string];
  answer: ComponentChildren;
  inputs: ComponentChildren;
  children: ComponentChildren;
}

/** The frame that the views of files share. */
export function FileView({ job, invitation, answer, inputs, children }: FileViewProps) {
  const { form, report, stale } = job;
  const leftOut = Object.entries(report?.skipped ?? {}).map(
    ([reason, count]) => `${reason} ${count}`,
  );
  return (
    <div class="view" aria-busy={stale}>
      <Answer form={form}>
        {report ? (
          answer
        ) : (
          <>
            <p class="verdict">
              <strong class="none">{stale ? "Reading…" : invitation[0]}</strong>
            </p>
            <p>{invitation[1]}</p>
          </>
        )}
      </Answer>
      <section class="card inputs fields" aria-label="The file">
        {inputs}
      </section>
      <div class="details">
        {report && <Warnings report={report} core={form.core} />}
        {children}
        {report && (
          <Explanations
            core={form.core}
            report={{
              ...report,
              notes:
                leftOut.length > 0
                  ? [...report.notes, `Left out: ${leftOut.join(", ")}.`]
                  : report.notes,
            }}
          />
        )}
      </div>
    </div>
  );
}
