import type { View } from "kfactor/view";
import { Card } from "../components/card";
import { Export } from "../components/export";
import { Fields } from "../components/fields";
import { Questions } from "../components/questions";
import { Settings } from "../components/settings";
import { Undo } from "../people/parts";
import { Alternative, Answer } from "../report/answer";
import { Explanations, Warnings } from "../report/notes";
import { describe } from "../report/phrases";
import { Sections } from "../report/sections";
import { type Form, optionsFor, requestOf, systemNamed, type ViewProps } from "../state/form";

const results = [
  { name: "win", label: "Win" },
  { name: "draw", label: "Draw" },
  { name: "loss", label: "Loss" },
];

const placed = ["rating", "opponent", "result"];

function ResultChoice({ form, chosen }: { form: Form; chosen: string }) {
  const error = form.errors.find(({ option }) => option === "result");
  return (
    <div class="field wide" role="radiogroup" aria-labelledby="result-label">
      <span id="result-label">Result</span>
      <div class="segments">
        {results.map(({ name, label }) => (
          <label key={name} class={chosen === name ? "chosen" : ""}>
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

export function GameView(props: ViewProps) {
  const { core, values } = props;
  const system = systemNamed(core, values.system);
  const options = optionsFor(core, "game", system);
  const chosen = values.result || "win";
  const request = requestOf(options, { ...values, result: chosen });
  const {
    view,
    csv = "",
    errors = [],
  } = core.ask<{ view: View; csv: string }>("game", request, { parts: ["view", "csv"] });
  const form: Form = { ...props, command: "game", system, errors };
  return (
    <div class="view">
      <div class="top">
        <Answer form={form} view={view} placed={placed} />
      </div>
      <section class="card inputs fields" aria-label="The game">
        <Fields form={form} options={options} names={["rating", "opponent"]} />
        <ResultChoice form={form} chosen={chosen} />
        <Settings form={form} placed={placed} />
        <div class="wide undo">
          <Undo store={props.store} scope="game" />
        </div>
      </section>
      <div class="details">
        {view && (
          <>
            <Warnings notes={view.notes} form={form} />
            <Alternative view={view} form={form} />
            <Sections
              view={view}
              core={core}
              pair={["stakes", "k_table"]}
              below={{
                stakes: <Questions topics={["draw", "loss"]} />,
                k_table: <Questions topics={["provisional", "floor"]} />,
              }}
            />
            <Explanations notes={view.notes} form={form} />
            <div class="actions">
              <Export
                name="game"
                csv={csv}
                render={(kind) => core.ask("game", request, { parts: [kind] })}
              />
            </div>
          </>
        )}
        <Card title="Questions" controls>
          <Questions topics={["unrated", "good", "sites"]} />
        </Card>
      </div>
    </div>
  );
}
