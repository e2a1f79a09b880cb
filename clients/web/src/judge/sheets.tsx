import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Form, Sheet, TextField } from "../ui";
import { m } from "./messages";

const shown = signal<VNode | null>(null);

/** One sheet at a time. It outlives the row that opened it, which a patch may take away at any moment. */
export function show(sheet: VNode): void {
  shown.value = sheet;
}

export function close(): void {
  shown.value = null;
}

export function ShownSheet() {
  useEffect(() => {
    addEventListener("hashchange", close);
    return () => {
      removeEventListener("hashchange", close);
      close();
    };
  }, []);
  return shown.value;
}

export function ReasonField({ value, onChange }: { value: string; onChange(value: string): void }) {
  return <TextField label={m.reason} value={value} onChange={onChange} maxLength={200} />;
}

interface NameSheetProps {
  title: string;
  text?: ComponentChildren;
  label?: string;
  initial?: string;
  action: string;
  withReason?: boolean;
  /** Closes the sheet, or shows the next. */
  onSubmit(name: string, reason: string): Promise<unknown>;
}

export function NameSheet({ title, text, label, initial = "", action, withReason, onSubmit }: NameSheetProps) {
  const [name, setName] = useState(initial);
  const [reason, setReason] = useState("");
  return (
    <Sheet title={title} onClose={close}>
      <Form onSubmit={() => onSubmit(name, reason)}>
        {text && <p>{text}</p>}
        <TextField label={label ?? m.name} value={name} onChange={setName} maxLength={60} required autoFocus />
        {withReason && <ReasonField value={reason} onChange={setReason} />}
        <Button kind="primary" submit>
          {action}
        </Button>
      </Form>
    </Sheet>
  );
}
