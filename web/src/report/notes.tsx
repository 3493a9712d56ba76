import type { Core } from "kfactor/core";
import type { Line, Offer, Section, View } from "kfactor/view";
import { once } from "../components/once";
import { type Form, optionsFor } from "../state/form";
import { namesIn, namesText } from "../state/names";
import { spell } from "./phrases";

interface NotesProps {
  notes: View["notes"];
  form: Form;
}

function take({ option, value }: Offer, form: Form): void {
  if (option === "system") {
    form.chooseSystem(value);
  } else if (option === "aliases") {
    const [gone] = value.split("=");
    const charted = namesIn(form.values.player).filter((name) => name !== gone);
    form.change({
      aliases: [form.values.aliases, value].filter(Boolean).join("; "),
      player: namesText(charted),
    });
  } else {
    form.change({ [option]: value || undefined });
  }
}

/** The system goes first, since the other settings belong to it. */
export function takeAll(offers: Offer[], form: Form): void {
  const isSystem = ({ option }: Offer) => option === "system";
  for (const offer of [...offers.filter(isSystem), ...offers.filter((one) => !isSystem(one))]) {
    take(offer, form);
  }
}

export function Warnings({ notes, form }: NotesProps) {
  const warnings = notes.filter(({ warning }) => warning);
  const takes = ({ option }: Offer) =>
    optionsFor(form.core, form.command, form.system).some(({ name }) => name === option);
  return warnings.length === 0 ? null : (
    <ul class="notes" aria-label="Warnings" data-title="Warnings" tabIndex={-1}>
      {warnings.map(({ phrase, offers }) => (
        <li key={spell(phrase, form.core)} class="warning">
          <b>Warning: </b>
          {spell(phrase, form.core)}
          {offers.some(takes) && (
            <div class="actions">
              {offers.filter(takes).map((offer) => (
                <button key={offer.value} type="button" onClick={once(() => take(offer, form))}>
                  {offer.label}
                </button>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The notes that are not warnings. */
export function Explanations({ notes, form }: NotesProps) {
  const texts = notes
    .filter(({ warning }) => !warning)
    .map(({ phrase }) => spell(phrase, form.core));
  return texts.length === 0 ? null : (
    <ul class="notes" aria-label="Notes">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export function linesOf(parts: Section["parts"], ...kinds: Line["kind"][]): Line[] {
  return parts.filter((part) => part.part === "line").filter(({ kind }) => kinds.includes(kind));
}

/** The lines among the parts that say more than the headline and the figures do. */
export function Lines({ parts, core }: { parts: Section["parts"]; core: Core }) {
  return (
    <>
      {linesOf(parts, "plain", "aside").map(({ kind, phrase }, index) => (
        <p key={index} class={kind === "aside" ? "aside" : "reason line"}>
          {spell(phrase, core)}
        </p>
      ))}
    </>
  );
}
