import type { OneFile, Source } from "kfactor/files/source";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../files/desk";
import { pasted, sourceOf, together } from "../files/protocol";
import { useSample } from "../reading/samples";
import { type Form, viewOf } from "../state/form";
import { Fold } from "./fold";
import { once } from "./once";

interface PickerProps {
  label: string;
  multiple?: boolean;
  take(file: OneFile, ...others: OneFile[]): void;
}

export function FilePicker({ label, multiple, take }: PickerProps) {
  return (
    <label class="picker">
      {label}
      <input
        type="file"
        multiple={multiple}
        onInput={({ currentTarget }) => {
          const picked = [...(currentTarget.files ?? [])];
          const [first, ...others] = picked.map((file) => sourceOf(file.name, file));
          if (first) {
            take(first, ...others);
          }
          currentTarget.value = ""; // so that the same file can be picked again, corrected
        }}
      />
    </label>
  );
}

function OpenFile({ name, close }: { name: string; close(): void }) {
  return (
    <p class="open-file">
      <b class="name">{name}</b>
      <button type="button" class="quiet" aria-label={`Close ${name}`} onClick={once(close)}>
        ×
      </button>
    </p>
  );
}

const encodings = {
  "": "Automatic",
  "utf-8": "UTF-8",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

function EncodingChoice({
  label,
  source,
  take,
}: {
  label: string;
  source: Source;
  take(file: OneFile): void;
}) {
  const file = "blob" in source && source.blob instanceof File ? source.blob : undefined;
  const sampleIn = useSample(file);
  if (!file || !("blob" in source)) {
    return null;
  }
  return (
    <label class="encoding">
      {label}
      <select
        aria-label={label}
        value={source.encoding ?? ""}
        onChange={({ currentTarget: { value } }) => take(sourceOf(source.name, file, value))}
      >
        {Object.entries(encodings).map(([name, label]) => (
          <option key={name} value={name}>
            {[label, sampleIn(name)].filter(Boolean).join(": ")}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Each of several files, to close or to give an encoding. Fetched pages are no files to the user. */
function EachFile({ all, keep }: { all: OneFile[]; keep(source: Source): void }) {
  const picked = all.filter((file) => "blob" in file && file.blob instanceof File);
  return picked.length === 0 ? null : (
    <Fold title="The files">
      {picked.map((file) => (
        <div key={file.key} class="drop">
          <OpenFile
            name={file.name}
            close={() => keep(together(all.filter((other) => other !== file)))}
          />
          <EncodingChoice
            label={`Encoding of ${file.name}`}
            source={file}
            take={(again) => keep(together(all.with(all.indexOf(file), again)))}
          />
        </div>
      ))}
    </Fold>
  );
}

/** Where to paste or pick a file. Dropping and pasting work anywhere on the page. */
export function FilePanel({
  form,
  prompt,
  picks = true,
}: {
  form: Form;
  prompt: string;
  picks?: boolean;
}) {
  const { files } = form;
  const command = viewOf(form.command);
  const source = files.sources[form.fromFile ? command : "event"];
  return (
    <div class="wide drop">
      <textarea
        class="paste"
        rows={1}
        aria-label={prompt}
        placeholder={prompt}
        onInput={({ currentTarget }) => {
          // A phone's keyboard can insert the clipboard without a paste event.
          if (currentTarget.value.trim().includes("\n")) {
            void files.open(pasted(currentTarget.value));
            currentTarget.value = "";
          }
        }}
      />
      {picks && (
        <FilePicker label="Open a file" multiple={command === "history"} take={files.open} />
      )}
      {source && form.fromFile && (
        <OpenFile name={source.name} close={() => files.close(command)} />
      )}
      {source && "files" in source && (
        <EachFile all={source.files} keep={(rest) => files.keep(command, rest)} />
      )}
      {source && (
        <EncodingChoice
          label="Encoding"
          source={source}
          take={form.fromFile ? (again) => files.keep(command, again) : files.open}
        />
      )}
      {source && command === "history" && (
        <FilePicker label="Add files" multiple take={files.add} />
      )}
    </div>
  );
}

export function PlayersFile({ form }: { form: Form }) {
  const slot = `${viewOf(form.command)}.players`;
  const source = form.files.sources[slot];
  return (
    <div class="wide drop">
      {source ? (
        <>
          <OpenFile name={source.name} close={() => form.files.keep(slot, undefined)} />
          <EncodingChoice
            label="Its encoding"
            source={source}
            take={(again) => form.files.keep(slot, again)}
          />
        </>
      ) : (
        <FilePicker label="Add a table of players" take={(table) => form.files.keep(slot, table)} />
      )}
    </div>
  );
}

export function Progress({ desk }: { desk: Desk }) {
  const [share, setShare] = useState<number>();
  useLayoutEffect(() => {
    desk.onProgress = setShare;
  }, [desk]);
  if (share === undefined) {
    return null;
  }
  return (
    <div class="progress">
      <progress aria-label="Reading the file" value={share} />
      <button type="button" onClick={() => desk.cancel()}>
        Cancel
      </button>
    </div>
  );
}
