import type { ComponentChildren } from "preact";

interface CardProps {
  title: string;
  half?: boolean;
  /** It holds nothing that belongs on paper. */
  controls?: boolean;
  children: ComponentChildren;
}

export function Card({ title, half, controls, children }: CardProps) {
  return (
    <section
      class={`card${half ? " half" : ""}${controls ? " on-screen" : ""}`}
      data-title={title}
      tabIndex={-1}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Brings the card of that title into sight, and the keyboard's focus with it. */
export function showCard(title: string): void {
  const card = document.querySelector<HTMLElement>(`[data-title="${CSS.escape(title)}"]`);
  if (card instanceof HTMLDetailsElement) {
    card.open = true;
  }
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
}
