import { useState } from "preact/hooks";
import { type Connection, Refused, useEvent } from "../net";
import { nameOf } from "../player/names";
import type { ClaimView, Command } from "../protocol";
import { Button, Choice, confirm, Form, Select, Sheet } from "../ui";
import { b, causes } from "./box-messages";
import { close, ReasonField } from "./sheets";

type Ruling = Omit<Extract<Command, { type: "rule-on-box" }>, "type">;

/** One tap, unless the box has been picked from: undoing those picks is asked first. */
export async function rule({ send }: Connection, ruling: Ruling): Promise<void> {
  try {
    await send({ type: "rule-on-box", ...ruling });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "box-picked-from")) throw error;
    if (await confirm({ title: b.rewindAsk, text: b.rewindText(error.params.turn), action: b.rewind, danger: true })) {
      await send({ type: "rule-on-box", ...ruling, rewind: true });
    }
  }
}

/** For a box that nobody has claimed. */
export function ReplaceSheet() {
  const connection = useEvent();
  const { view } = connection;
  const counted = new Map<string, number>();
  const options = view
    .ids("box")
    .sort((a, z) => a.localeCompare(z, "en", { numeric: true }))
    .flatMap((id) => {
      const box = view.get("box", id);
      if (!box || !["sealed", "opened", "checked"].includes(box.state)) return [];
      const nth = (counted.get(box.owner) ?? 0) + 1;
      counted.set(box.owner, nth);
      return { value: id, label: b.nth(nameOf(view, box.owner), nth) };
    });
  const [box, setBox] = useState(options[0]?.value ?? "");
  const [cause, setCause] = useState<ClaimView["reason"]>("defect");
  const [reason, setReason] = useState("");
  const faults = (["defect", "wrong-count", "illegal-figure"] as const).map((value) => ({
    value,
    label: causes[value],
  }));
  return (
    <Sheet title={b.replaceOne} onClose={close}>
      <Form onSubmit={() => rule(connection, { box, cause, reason, ruling: "replace" }).then(close)}>
        <p>{b.replaceText}</p>
        <Select label={b.which} options={options} value={box} onChange={setBox} />
        <Choice label={b.why} options={faults} value={cause} onChange={setCause} />
        <ReasonField value={reason} onChange={setReason} />
        <Button kind="danger" submit>
          {b.replace}
        </Button>
      </Form>
    </Sheet>
  );
}
