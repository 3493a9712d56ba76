import type { Core } from "kfactor/core";
import type { Offer, Section, View } from "kfactor/view";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../components/card";
import type { Form } from "../state/form";
import { Chart } from "./chart";
import { Lines, linesOf } from "./notes";
import { spell } from "./phrases";
import { PlayerList, Search } from "./player-list";
import { Table } from "./table";
import { usePrinting } from "./use-printing";

interface Surroundings {
  core: Core;
  /** The fields that sort and search a list of players. */
  form?: Form;
  /** Hears which name in a list of players was pressed. */
  choose?(player: string): void;
  /** Hears the offers of a row that was tapped. */
  take?(offers: Offer[]): void;
}

function Parts({
  section: { parts },
  core,
  form,
  choose,
  take,
}: Surroundings & { section: Section }) {
  const steps = linesOf(parts, "step").map(({ phrase }) => spell(phrase, core));
  return (
    <>
      {parts.map((part, index) => {
        if (part.part === "line") {
          return <Lines key={index} parts={[part]} core={core} />;
        }
        if (part.part === "chart") {
          return <Chart key={index} chart={part} />;
        }
        return part.lists_players && form ? (
          <PlayerList key="players" table={part} form={form} choose={choose} />
        ) : (
          <Table key={index} table={part} take={take} />
        );
      })}
      {steps.length > 0 && (
        <ol class="working">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
    </>
  );
}

/** A card that draws its parts only once it is opened, for they may be long. */
function Folded(props: Surroundings & { section: Section }) {
  const [open, setOpen] = useState(false);
  if (usePrinting()) {
    return (
      <Card title={props.section.title}>
        <Parts {...props} />
      </Card>
    );
  }
  return (
    <details
      class="card folded"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{props.section.title}</summary>
      {open && <Parts {...props} />}
    </details>
  );
}

interface SectionsProps extends Surroundings {
  view: View;
  /** The page's own controls, by the key of the section that they open or close. */
  above?: Record<string, ComponentChildren>;
  below?: Record<string, ComponentChildren>;
  /** The keys of two small sections that come first, side by side. */
  pair?: [string, string];
}

/** A card for each section that has a title. */
export function Sections({ view, above = {}, below = {}, pair, ...around }: SectionsProps) {
  const titled = view.sections.filter(({ title }) => title !== "");
  const paired = titled.filter(({ key }) => pair?.includes(key));
  return (
    <>
      {[...paired, ...titled.filter((section) => !paired.includes(section))].map((section) =>
        section.weight === "detail" ? (
          <Folded key={section.title} section={section} {...around} />
        ) : (
          <Card
            key={section.key}
            title={section.title}
            half={paired.length === 2 && paired.includes(section)}
          >
            {above[section.key]}
            {section.key === "players" && around.form && <Search form={around.form} />}
            <Parts section={section} {...around} />
            {below[section.key]}
          </Card>
        ),
      )}
    </>
  );
}
