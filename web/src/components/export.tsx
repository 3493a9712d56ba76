import type { DocumentKind, Documents, Reply, Reported } from "kfactor/messages";
import { zipped } from "kfactor/workbook";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  // Excel takes a CSV for UTF-8 only if it starts with a byte-order mark.
  const parts = name.endsWith(".csv") ? ["\uFEFF", content] : [content];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const documents: Record<DocumentKind, [label: string, ending: string]> = {
  html: ["Web page", "html"],
  xlsx: ["Excel workbook", "xlsx"],
  markdown: ["Markdown", "md"],
};

export interface ExportProps {
  name: string;
  csv: string;
  json?: object;
  /** For a report so long that `csv` and `json` are made only when they are wanted. */
  late?(part: "csv" | "report"): Promise<Reply<Reported<object>>>;
  /** Asks the library for the same report in another form. */
  render(kind: DocumentKind): Reply<Documents> | Promise<Reply<Documents>>;
  /** The view's own downloads. */
  children?: ComponentChildren;
}

/** The one menu that copies or downloads a report. */
export function Export({ name, csv, json, late, render, children }: ExportProps) {
  const [said, setSaid] = useState({ about: "", text: "" });
  const using = (part: "csv" | "report", use: (text: string) => unknown) => async () => {
    const reply = late ? await late(part) : { csv, report: json, errors: undefined };
    if (reply.errors) {
      setSaid({ about: csv, text: reply.errors[0]?.message ?? "" });
    } else {
      use(part === "csv" ? (reply.csv ?? "") : JSON.stringify(reply.report, null, 2));
    }
  };
  const copy = async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      setSaid({ about: csv, text: "Copied." });
    } catch {
      setSaid({ about: csv, text: "The browser did not allow copying. Download it instead." });
    }
  };
  const save = async (kind: DocumentKind) => {
    const { errors, [kind]: content } = await render(kind);
    setSaid({ about: csv, text: errors?.[0]?.message ?? "" });
    if (content) {
      download(
        `${name}.${documents[kind][1]}`,
        typeof content === "string" ? content : zipped(content),
      );
    }
  };
  return (
    <details class="downloads">
      <summary>Download</summary>
      <div class="menu">
        <p class="reason">To publish</p>
        {Object.entries(documents).map(([kind, [label]]) => (
          <button key={kind} type="button" onClick={() => save(kind as DocumentKind)}>
            {label}
          </button>
        ))}
        <p class="reason">To work with</p>
        <button type="button" onClick={using("csv", (text) => download(`${name}.csv`, text))}>
          Download CSV
        </button>
        <button type="button" onClick={using("csv", copy)}>
          Copy CSV
        </button>
        {(json || late) && (
          <button type="button" onClick={using("report", (text) => download(`${name}.json`, text))}>
            Download JSON
          </button>
        )}
        {children}
        <p aria-live="polite">{said.about === csv && said.text}</p>
      </div>
    </details>
  );
}
