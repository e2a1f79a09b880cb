import { m } from "./messages";
import { toast } from "./toast";

/** Over plain http there is no async clipboard, only the old command, which copies a selection. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/** Call it straight from a tap. Says in a toast whether it worked. */
export async function copyText(text: string): Promise<void> {
  try {
    if (!copyBySelection(text)) await navigator.clipboard.writeText(text);
    toast(m.copied, "good");
  } catch {
    toast(m.copyFailed, "bad");
  }
}
