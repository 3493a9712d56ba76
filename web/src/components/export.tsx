import type { DocumentKind, Documents, Reply } from "kfactor/messages";
import { zipped } from "kfactor/workbook";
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
  html: ["Web page, to publish or print", "html"],
  xlsx: ["Excel workbook", "xlsx"],
  markdown: ["Markdown", "md"],
};

export interface ExportProps {
  name: string;
  csv: string;
  json?: object;
  /** Asks the library for the same report in another form. */
  render(kind: DocumentKind): Reply<Documents> | Promise<Reply<Documents>>;
}

/** Copies or downloads a report. */
export function Export({ name, csv, json, render }: ExportProps) {
  const [said, setSaid] = useState({ about: "", text: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(csv);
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
    <>
      <button type="button" onClick={copy}>
        Copy CSV
      </button>
      <button type="button" onClick={() => download(`${name}.csv`, csv)}>
        Download CSV
      </button>
      {json && (
        <button
          type="button"
          onClick={() => download(`${name}.json`, JSON.stringify(json, null, 2))}
        >
          Download JSON
        </button>
      )}
      <select
        aria-label="Download as"
        onChange={({ currentTarget }) => {
          void save(currentTarget.value as DocumentKind);
          currentTarget.value = "";
        }}
      >
        <option value="" hidden>
          Download as…
        </option>
        {Object.entries(documents).map(([kind, [label]]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </select>
      <span aria-live="polite">{said.about === csv && said.text}</span>
    </>
  );
}
