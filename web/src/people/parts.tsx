import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { once } from "../components/once";
import type { Store } from "./store";

export function Undo({ store, scope = "" }: { store: Store; scope?: string }) {
  const undo = store.undoable(scope);
  return undo ? (
    <button type="button" onClick={once(undo.run)}>
      Undo the {undo.action}
    </button>
  ) : null;
}

interface MenuProps {
  label: string;
  value: string;
  choose(value: string): void;
  children: ComponentChildren;
}

export function Menu({ label, value, choose, children }: MenuProps) {
  const id = useId();
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <div class="control">
        <select id={id} value={value} onInput={({ currentTarget }) => choose(currentTarget.value)}>
          {children}
        </select>
      </div>
    </div>
  );
}

export const optionsOf = (people: { id: string; name: string }[]) =>
  people.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

export function NameField({ store, id, label }: { store: Store; id: string; label: string }) {
  const key = `person.${id}`;
  const set = (name: string) => store.apply({ [key]: { name } }, "change of name");
  return <TextField label={label} value={store.get(key).name ?? ""} set={set} isWide />;
}

interface TextFieldProps {
  label: string;
  value: string;
  set(text: string): void;
  hint?: string;
  isWide?: boolean;
}

export function TextField({ label, value, set, hint, isWide }: TextFieldProps) {
  return (
    <label class={isWide ? "field wide" : "field"}>
      <span>{label}</span>
      <span class="control">
        <input
          type="text"
          autocomplete="off"
          placeholder={hint}
          value={value}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      </span>
    </label>
  );
}
