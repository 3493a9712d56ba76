// The list for others: as text for a chat, and as a page.

import type { Values } from "kfactor/messages";
import { useState } from "preact/hooks";
import { download } from "../components/export";
import { today } from "../people/model";
import { describe } from "../report/phrases";
import { chatText } from "./chat";
import type { Keeper } from "./keeper";
import { fileStem } from "./log";
import { rate } from "./rating";

/** False if the phone has no share sheet for it. One that the user closes has done its job. */
async function shared(data: ShareData): Promise<boolean> {
  try {
    if (!navigator.share || navigator.canShare?.(data) === false) {
      return false;
    }
    await navigator.share(data);
    return true;
  } catch (cause) {
    // The second is a double tap, while the sheet is open.
    return cause instanceof Error && ["AbortError", "InvalidStateError"].includes(cause.name);
  }
}

export function Sharing({
  keeper: { club, core, title },
  options,
}: {
  keeper: Keeper;
  options: Values;
}) {
  const [said, setSaid] = useState({ about: club, words: "", text: "" });
  const say = (words: string, text = "") => setSaid({ about: club, words, text });
  const heading = [club.name, title].filter(Boolean).join(": ");
  const sharePage = async () => {
    const { html, errors: [error] = [] } = await rate(
      club,
      core,
      { ...options, heading },
      { parts: ["html"] },
    );
    const name = `${fileStem(club)}-${today()}.html`;
    say(error ? describe(error, core) : "");
    if (html && !(await shared({ files: [new File([html], name, { type: "text/html" })] }))) {
      download(name, html);
      say(`Downloaded as ${name}.`);
    }
  };
  const shareText = async () => {
    const { view, errors: [error] = [] } = await rate(club, core, options);
    const text = view && chatText(heading, view, options["changes-since"]);
    say(error ? describe(error, core) : "");
    if (text && !(await shared({ text }))) {
      try {
        await navigator.clipboard.writeText(text);
        say("Copied. Paste it into the chat.");
      } catch {
        say("The browser did not allow copying. Copy it from here.", text);
      }
    }
  };
  return (
    <div class="on-screen">
      <div class="actions">
        <button type="button" onClick={shareText}>
          Share as text
        </button>
        <button type="button" onClick={sharePage}>
          Share as a page
        </button>
      </div>
      <p class="reason line" aria-live="polite">
        {said.about === club && said.words}
      </p>
      {said.about === club && said.text && (
        <textarea readOnly rows={6} aria-label="The list as text" value={said.text} />
      )}
    </div>
  );
}
