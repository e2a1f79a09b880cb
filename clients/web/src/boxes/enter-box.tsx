import { useEvent } from "../net";
import type { PieceFacts } from "../pieces";
import { confirm } from "../ui";
import { BoxTitle } from "./contents";
import { m } from "./entry-messages";
import { PieceEntry } from "./piece-entry";
import { type Box, expectedFigures, unitsOf } from "./reading";
import { asTyped } from "./typed";

export function EnterBox({ box, onClose }: { box: Box; onClose(): void }) {
  const { view, act } = useEvent();
  const expected = expectedFigures(box);
  const [least = 0, most = least] = box.expected ?? [];
  // A forgotten figure is far likelier than a missing one, and the judge should not walk over for it.
  const meant = async (figures: number) =>
    (figures >= least && figures <= most) ||
    (box.state !== "sealed" && figures === box.figures) ||
    confirm({
      title: figures < least ? m.wrongCountTitle : m.tooManyTitle,
      text: m.wrongCount(figures, expected),
      action: m.callJudge,
    });
  const save = async (pieces: readonly PieceFacts[], figures: number) =>
    (await meant(figures)) && act({ type: "enter-box", box: box.id, pieces: pieces.map(asTyped) });
  return (
    <PieceEntry
      title={<BoxTitle box={box} />}
      name={`box/${box.id}`}
      set={box.set}
      expected={expected}
      saved={unitsOf(view, box).flat()}
      onSave={save}
      onClose={onClose}
    />
  );
}
