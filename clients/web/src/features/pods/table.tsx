import { type Signal, useComputed, useSignal } from "@preact/signals";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { roleOf, useEvent, useWatch } from "../../net";
import { detailsOf, statOf } from "../../pieces";
import type { PodView } from "../../protocol";
import { PodOpenSlot } from "../../shared/slots";
import { Loading, Sheet, toast } from "../../ui";
import { Arrangement } from "./arrangement";
import { Band } from "./band";
import { Board } from "./board";
import { Dock } from "./dock";
import { m } from "./messages";
import { Picker } from "./picker";
import { Seating } from "./seating";
import { Side } from "./side";
import { podClock, statusOf } from "./status";
import { Supply } from "./supply";
import { TurnAlert } from "./turn-alert";
import "./table.css";
import "./board.css";
import "./filters.css";
import "./dock.css";
import "./side.css";

interface TableProps {
  pod: number | string;
  /** Whom this device picks for. Without one the table is only shown. */
  player?: string;
}

/** A pod's draft from the seating to the last pick. It fills a `Page` of full width. */
export function Table({ pod: number, player }: TableProps) {
  const { view, you } = useEvent();
  useWatch(
    ["judge", "watcher"].includes(roleOf(you)) && `table/${number}`,
    view.get("event")?.stage === "lobby" && "roster",
  );
  const busy = useSignal(false);
  const pod = view.get("pod", number);
  if (!pod) return <Loading />;
  const opened = view.all("box").some((box) => box.laid !== null && pod.seats.includes(box.owner));
  if (!opened && ["seating", "choose-first", "signal"].includes(pod.phase))
    return <Seating pod={pod} player={player} />;
  return <Draft key={`${number} ${player}`} pod={pod} player={player} busy={busy} />;
}

/** It reads nothing that another player's pick changes, since all its parts would then be rendered again. */
function Draft({ pod, player, busy }: { pod: PodView; player?: string; busy: Signal<boolean> }) {
  const event = useEvent();
  const { view } = event;
  const id = String(pod.number);
  const supply = useMemo(() => new Supply(view, id, player), []);
  const cards = useMemo(() => new Arrangement(supply, (piece, stat) => statOf(detailsOf(event, piece), stat)), []);
  const picker = useMemo(() => (player ? new Picker(event, player, cards, busy) : undefined), []);
  useLayoutEffect(() => cards.follow(), []);
  useLayoutEffect(() => picker?.follow(), []);

  const turn = picker?.turn.value ?? null;
  const [sideOpen, setSideOpen] = useState(false);
  const openSide = useCallback(() => setSideOpen(true), []);
  useEffect(() => {
    if (turn !== null) setSideOpen(false);
  }, [turn]);

  const you = picker?.own ? player : undefined;
  useMissedTurnToast(supply, you);
  const lost = useComputed(() => event.quality.value === "lost").value;
  const yours = turn !== null && !pod.holds.length && !lost;
  const side = <Side pod={pod} supply={supply} picker={picker} />;
  return (
    <div class={`draft ${yours ? "draft-yours" : ""} ${busy.value ? "draft-busy" : ""}`}>
      <Band pod={pod} you={you} yours={yours} tapped={busy.value} supply={supply} />
      <Board cards={cards} picker={picker} />
      <div class="board-cover">
        {player && (pod.phase === "open" || pod.holds.includes("box")) && <PodOpenSlot player={player} pod={id} />}
      </div>
      {picker && <Dock pod={pod} picker={picker} openSide={openSide} />}
      <aside aria-label={m.pools}>{side}</aside>
      {sideOpen && (
        <Sheet title={m.pools} onClose={() => setSideOpen(false)}>
          {side}
        </Sheet>
      )}
      {yours && <TurnAlert key={turn} clock={podClock(view, pod)} title={statusOf(view, pod, you)[0]} />}
    </div>
  );
}

/** Tells the player what became of a turn that they did not finish themselves. */
function useMissedTurnToast(supply: Supply, you?: string): void {
  const latestMove = () => supply.moves.value.find((move) => move.player === you);
  const latestTurn = useComputed(() => latestMove()?.turn ?? 0).value;
  const told = useRef(latestTurn);
  useEffect(() => {
    const latest = latestMove();
    if (!latest || latest.turn <= told.current) return;
    told.current = latest.turn;
    const name = latest.pieces[0]?.name;
    if (latest.by === "timeout") toast(m.youLostTurn, "warn");
    else if (name && latest.by !== "player") toast(latest.by === "wish-list" ? m.youGotWish(name) : m.youGot(name));
  }, [latestTurn]);
}
