import type { ComponentChildren } from "preact";

export function Card({
  title,
  half,
  children,
}: {
  title: string;
  half?: boolean;
  children: ComponentChildren;
}) {
  return (
    <section class={half ? "card half" : "card"}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
