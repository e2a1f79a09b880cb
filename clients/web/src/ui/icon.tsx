import type { IconNode } from "lucide";
import { h } from "preact";

/** Draws an icon of the lucide package at the size of the text. Without a `label` it is decoration. */
export function Icon({ of, label, class: extra = "" }: { of: IconNode; label?: string; class?: string }) {
  return (
    <svg class={`icon ${extra}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M16 1.5 28.6 8.75v14.5L16 30.5 3.4 23.25V8.75z" fill="#2f4bc4" />
      <path d="m16 8 7 4-7 4-7-4z" fill="#ffc940" />
      <path d="m9 13.5 6.3 3.6v7.2L9 20.7z" fill="#fff" />
      <path d="m23 13.5-6.3 3.6v7.2l6.3-3.6z" fill="#b9c5ff" />
    </svg>
  );
}
