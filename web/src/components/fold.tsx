import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  title: string;
  /** Opens it, say because a field inside is wrong. Only the user closes it. */
  wanted?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, wanted = false, children }: FoldProps) {
  const [open, setOpen] = useState(false);
  return (
    <details open={open || wanted} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="fold">{children}</div>
    </details>
  );
}
