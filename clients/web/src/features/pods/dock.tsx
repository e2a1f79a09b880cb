import { Check, Info, Star, X } from "lucide";
import { useState } from "preact/hooks";
import { useEvent } from "../../net";
import { totalOf } from "../../pieces";
import type { PodView } from "../../protocol";
import { TableToolsSlot } from "../../shared/slots";
import { Button, IconButton, Name } from "../../ui";
import { goesOnAnother } from "./fit";
import { FitNotes } from "./fit-notes";
import { m } from "./messages";
import type { Picker } from "./picker";
import { piecesOf } from "./stacks";
import { UnitSheet } from "./unit-sheet";

/** The pool, the selected unit and what can be done with it. Like the band, it keeps one height. */
export function Dock({ pod, picker, openSide }: { pod: PodView; picker: Picker; openSide(): void }) {
  return (
    <div class="dock">
      <div class="dock-selection">
        <Selection picker={picker} />
      </div>
      <PoolButton picker={picker} onClick={openSide} />
      <div class="dock-tools">
        <TableToolsSlot player={picker.player} pod={String(pod.number)} />
      </div>
      {pod.phase === "review" ? <Ready pod={pod} picker={picker} /> : <Turn picker={picker} />}
    </div>
  );
}

/** Shows the pool's points against the build total. The paler part of its bar is what the selected unit would add. */
function PoolButton({ picker, onClick }: { picker: Picker; onClick(): void }) {
  const { view } = useEvent();
  const total = view.get("event")?.build_total ?? 0;
  const points = totalOf(picker.pool.value);
  const more = totalOf(piecesOf(view, picker.selected.value ?? ""));
  const share = (part: number) => ({ width: `${Math.min(100, (100 * part) / total)}%` });
  return (
    <button type="button" class="button dock-pool" onClick={onClick}>
      <small>{m.pool}</small>{" "}
      <span class="number">
        <b>{points}</b>
        {total > 0 && ` / ${total}`}
      </span>
      <span class="unseen">{m.wishesAndPicks}</span>
      {total > 0 && (
        <span class="dock-meter">
          <span style={share(points + more)} />
          <span style={share(points)} />
        </span>
      )}
    </button>
  );
}

function Selection({ picker }: { picker: Picker }) {
  const { view } = useEvent();
  const { supply } = picker.cards;
  const [inspected, inspect] = useState<string | null>(null);
  const unit = picker.selected.value;
  const wishes = picker.wishes.value;
  const pieces = piecesOf(view, unit ?? "");
  const sheet = inspected && (
    <UnitSheet key="sheet" unit={inspected} supply={supply} picker={picker} onClose={() => inspect(null)} />
  );
  const onTurn = picker.turn.value !== null;
  if (!unit || !pieces[0]) {
    const [top] = piecesOf(view, wishes[0] ?? "");
    const late = picker.cards.late.value.length;
    const basics = onTurn || !picker.own ? m.tapToSelect : m.selectEarly;
    const hint = top ? m.fallsTo(top.name) : late && onTurn ? m.newAtTheEnd : basics;
    return (
      <>
        <p class="dock-hint">{!supply.isEmpty.value && hint}</p>
        {sheet}
      </>
    );
  }
  const wished = wishes.includes(unit);
  const notes = pieces.filter(goesOnAnother).length;
  return (
    <>
      <p class="dock-unit">
        <b>
          <Name>{pieces[0].name}</Name>
          <span class="number">{totalOf(pieces)}</span>
        </b>
        <FitNotes pieces={pieces} pool={picker.pool.value} named />
        {notes < 2 && !picker.busy.value && <small>{onTurn ? m.tapAgain : picker.own && m.keptForTurn}</small>}
      </p>
      {picker.own && (
        <IconButton
          icon={Star}
          label={m.onWishList}
          pressed={wished}
          onClick={() => picker.wish(wished ? wishes.filter((other) => other !== unit) : [...wishes, unit])}
        />
      )}
      <IconButton icon={Info} label={m.details} onClick={() => inspect(unit)} />
      <IconButton icon={X} label={m.unselect} onClick={() => picker.select(null)} />
      {sheet}
    </>
  );
}

/** Each turn gets new buttons, so that a pass that was begun in one is not finished in the next. */
const Turn = ({ picker }: { picker: Picker }) => <PickOrPass key={picker.turn.value} picker={picker} />;

/** Passing takes two taps, as picking does. */
function PickOrPass({ picker }: { picker: Picker }) {
  const [sure, setSure] = useState(false);
  const idle = picker.turn.value === null || picker.busy.value;
  return (
    <>
      <Button
        class="dock-pass"
        kind={sure ? "danger" : "plain"}
        disabled={idle}
        onClick={() => (sure ? picker.pass() : setSure(true))}
      >
        {sure ? m.reallyPass : m.pass}
      </Button>
      <Button
        class="dock-main dock-pick"
        icon={Check}
        disabled={idle || !picker.selected.value}
        onClick={() => picker.pick()}
      >
        {m.pick}
      </Button>
    </>
  );
}

function Ready({ pod, picker }: { pod: PodView; picker: Picker }) {
  const { view, act } = useEvent();
  const agreed = view.get("review", pod.number)?.agreed.includes(picker.player);
  return (
    <Button
      class="dock-main"
      kind="primary"
      icon={Check}
      disabled={agreed}
      onClick={() => act({ type: "agree", player: picker.player })}
    >
      {agreed ? m.waitingForOthers : m.ready}
    </Button>
  );
}
