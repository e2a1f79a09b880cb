import { X } from "lucide";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";
import { words } from "./messages";
import { titleAlert } from "./title-alert";

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex='0']";

const open: HTMLElement[] = [];

function keepFocusIn(sheet: HTMLElement, event: KeyboardEvent): void {
  const stops = [...sheet.querySelectorAll<HTMLElement>(FOCUSABLE)];
  if (event.shiftKey) stops.reverse();
  const active = document.activeElement;
  if (active === stops[stops.length - 1] || active === sheet || !sheet.contains(active)) {
    event.preventDefault();
    stops[0]?.focus();
  }
}

interface SheetProps {
  title: ComponentChildren;
  onClose(): void;
  /** Buttons that stay in sight below the contents. */
  footer?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Safari 15 has no <dialog>. */
export function Sheet({ title, onClose, footer, wide, children }: SheetProps) {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const sheet = element.current;
    if (!sheet) return;
    const opener = document.activeElement as HTMLElement | null;
    const onKey = (event: KeyboardEvent) => {
      if (open[open.length - 1] !== sheet) return;
      if (event.key === "Escape") close.current();
      if (event.key === "Tab") keepFocusIn(sheet, event);
    };
    open.push(sheet);
    document.body.classList.add("sheet-open");
    document.addEventListener("keydown", onKey);
    (sheet.querySelector<HTMLElement>("[data-autofocus=true]") ?? sheet).focus();
    return () => {
      open.splice(open.indexOf(sheet), 1);
      document.body.classList.toggle("sheet-open", open.length > 0);
      document.removeEventListener("keydown", onKey);
      opener?.focus({ preventScroll: true });
    };
  }, []);

  return createPortal(
    <div class="sheet-layer">
      <div class="sheet-backdrop" aria-hidden="true" onClick={onClose} />
      <div
        class={wide ? "sheet wide" : "sheet"}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        tabIndex={-1}
        ref={element}
      >
        <div class="sheet-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon={X} label={words.close} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
        <div class="sheet-body stack" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="sheet-foot">{footer}</div>}
        {titleAlert.value && (
          <button type="button" class="sheet-alert" onClick={onClose}>
            <b>{titleAlert.value}</b>
            <span>{words.back}</span>
          </button>
        )}
      </div>
    </div>,
    document.body,
  );
}
