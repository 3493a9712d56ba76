import type { LadderReport } from "kfactor/reports";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { showCard } from "../components/card";
import { namesText } from "../state/names";
import type { JobState } from "../state/use-job";
import { Sections } from "./sections";

/** A ladder's report, whose names chart their players. */
export function RatingList({
  job: { form, report, view },
  children,
}: {
  job: Pick<JobState<LadderReport>, "form" | "report" | "view">;
  /** Stands below the list. */
  children?: ComponentChildren;
}) {
  const chosen = report?.courses?.map(({ name }) => name) ?? [];
  const awaited = useRef<string>(null);
  useEffect(() => {
    if (awaited.current !== null && chosen.includes(awaited.current)) {
      awaited.current = null;
      showCard(view?.sections.find(({ key }) => key === "courses")?.title ?? "");
    }
  });
  if (!view) {
    return null;
  }
  const toggle = (name: string) => {
    const names = chosen.includes(name)
      ? chosen.filter((other) => other !== name)
      : [...chosen.slice(-4), name];
    awaited.current = chosen.includes(name) ? null : name;
    form.change({ player: namesText(names) });
  };
  return (
    <Sections
      view={view}
      core={form.core}
      form={form}
      choose={toggle}
      above={{
        players: form.command === "ladder" && (
          <p class="reason on-screen">
            Choose up to five names to chart them, or two for their record.
          </p>
        ),
      }}
      below={{
        players: children,
        courses: (
          <div class="actions">
            <button type="button" onClick={() => form.change({ player: undefined })}>
              Clear the chart
            </button>
          </div>
        ),
      }}
    />
  );
}
