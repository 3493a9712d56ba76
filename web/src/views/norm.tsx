import type { Reported } from "kfactor/messages";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { FilePanel } from "../components/file-panel";
import { Fold } from "../components/fold";
import { EventMenu } from "../people/event-menu";
import { Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import { Sections } from "../report/sections";
import { Shortcuts } from "../report/shortcuts";
import { filtered } from "../state/fields";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";
import { roundsOf } from "../state/rounds";
import { EventRounds, namesOf, RoundLists } from "./event-rounds";

const player = ["federation", "held", "woman"];
const event = ["rounds", "pairing", "exempt"];
const lists = ["opponents", "results", "titles", "federations"];

/** The Event view's rounds, judged for a title norm. */
export function NormView(props: ViewProps) {
  const { core } = props;
  const values = filtered(props.values, (name) => name !== "title"); // here it is the event's name
  const system = systemNamed(core, "fide");
  const options = optionsFor(core, "norm", system);
  const request = requestOf(options, values);
  const rounds = roundsOf(core, values);
  const extras = { opponent_names: namesOf(rounds, values) };
  const { view, csv = "", errors = [] } = core.ask<Reported<object>>("norm", request, extras);
  const form: Form = { ...props, values, command: "norm", system, errors };
  return (
    <div class="view">
      <div class="top">
        <Answer form={form} view={view} placed={[...player, ...lists]} />
        {view && (
          <Shortcuts view={view}>
            <Export
              name="norm"
              csv={csv}
              render={(kind) => core.ask("norm", request, { ...extras, parts: [kind] })}
            />
          </Shortcuts>
        )}
      </div>
      <section class="card inputs fields" aria-label="The event">
        <EventMenu form={form} />
        <FilePanel form={form} prompt="Paste a player card" />
        <Fields form={form} options={options} names={[...player, ...event]} />
        <EventRounds form={form} rounds={rounds} />
        <div class="wide">
          <Fold
            title="As lists, and more settings"
            wanted={errors.some(
              ({ option, item }) => item === 0 && ![...player, ...event].includes(option),
            )}
          >
            <div class="fields">
              <RoundLists
                form={form}
                options={options}
                names={[...lists, "assume", "date", "speed"]}
              />
            </div>
          </Fold>
        </div>
      </section>
      <div class="details">
        {view && (
          <>
            <Warnings notes={view.notes} form={form} />
            <Sections view={view} core={core} />
            <Explanations notes={view.notes} form={form} />
          </>
        )}
      </div>
    </div>
  );
}
