import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "./icon";
import { toastError } from "./toast";

/** Runs an action, one at a time, so that a double tap does it once. What it throws is shown as a toast. */
export function useAction(action?: () => unknown): [run: () => void, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const mark = (now: boolean) => {
    running.current = now;
    setBusy(now);
  };
  const run = () => {
    if (running.current) return;
    const outcome = action?.();
    if (!(outcome instanceof Promise)) return;
    mark(true);
    outcome.catch(toastError).finally(() => mark(false));
  };
  return [run, busy];
}

interface ButtonProps {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconNode;
  /** Fills its row. */
  wide?: boolean;
  disabled?: boolean;
  /** For a button that stays on or off. */
  pressed?: boolean;
  /** Sends the form that it is in. */
  submit?: boolean;
  /** What a screen reader says, where the text alone is not enough. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  newTab?: boolean;
  class?: string;
  /** While a returned promise is pending, the button shows so and ignores taps. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", size, icon, wide, label, href, children } = props;
  const [run, busy] = useAction(props.onClick);
  const shared = {
    class: ["button", kind, size, wide && "wide", !children && "square", props.class].filter(Boolean).join(" "),
    "aria-label": label,
    title: children ? undefined : label,
    onClick: run,
  };
  const contents = (
    <>
      {icon && <Icon of={icon} />}
      {children && <span>{children}</span>}
    </>
  );
  return href ? (
    <a {...shared} href={href} target={props.newTab ? "_blank" : undefined} rel="noreferrer">
      {contents}
    </a>
  ) : (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      aria-busy={busy}
    >
      {contents}
    </button>
  );
}

export function IconButton(props: Omit<ButtonProps, "children"> & { icon: IconNode; label: string }) {
  return <Button kind="quiet" {...props} />;
}
