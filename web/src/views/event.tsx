import { Card } from "../components/card";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { Questions } from "../components/questions";
import { Settings } from "../components/settings";
import type { Reported } from "../core/messages";
import type { EventReport } from "../core/reports";
import { AddToLog } from "../log/add";
import { Alternative, Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import { Sections } from "../report/sections";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";
import { Rounds, roundsOf } from "./rounds";

export function EventView(props: ViewProps) {
  const { core, values } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "event", system);
  const rounds = roundsOf(props);
  const names = rounds.map(({ name }) => name);
  const {
    report,
    view,
    csv = "",
    errors = [],
  } = core.ask<Reported<EventReport>>("event", requestOf(options, values), {
    opponent_names: values.opponents && names.some((name) => name) ? names : undefined,
  });
  const { card } = props.files;
  const asPasted =
    card && Object.entries(card.filled).every(([name, value]) => values[name] === value);
  const notes = (asPasted ? card : view)?.notes ?? [];
  const form: Form = { ...props, command: "event", system, errors };
  return (
    <div class="view">
      <Answer form={form} view={view} />
      <section class="card inputs fields" aria-label="The event">
        <FilePanel form={form} prompt="Paste a player card" />
        <Fields form={form} options={options} names={["rating", "target"]} />
        <Rounds form={form} rounds={rounds} ending={view?.headline} />
        <Fields form={form} options={options} names={["opponents", "results"]} />
        <Settings form={form} placed={["rating", "target", "opponents", "results"]} />
      </section>
      <div class="details">
        {report && view && (
          <>
            <Warnings notes={notes} core={core} />
            <Alternative view={view} form={form} />
            <Sections
              view={view}
              core={core}
              below={{
                games: (
                  <div class="actions">
                    <Export name="event" csv={csv} />
                  </div>
                ),
              }}
            />
            <Explanations notes={notes} core={core} />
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
