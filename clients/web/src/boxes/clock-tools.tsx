import { Minus, Plus, Undo2 } from "lucide";
import { useEvent, type View } from "../net";
import { nameOf } from "../player/names";
import type { PodView } from "../protocol";
import { Button } from "../ui";
import { m } from "./clock-messages";
import { boxesOf } from "./reading";
import "./clock.css";

const laidUnits = (view: View, pod: PodView) =>
  boxesOf(view, pod.seats).flatMap((box) => (box.laid === null ? [] : box.units));

export const unitsLeft = (view: View, pod: PodView) =>
  laidUnits(view, pod).filter((unit) => !view.get("pick", unit)).length;

export const picksOf = (view: View, pod: PodView) =>
  laidUnits(view, pod).flatMap((unit) => view.get("pick", unit) ?? []);

/** What puts a clock-only draft right: the count of units, and the last turn. For a pod's tablet and judges. */
export function ClockTools({ pod }: { pod: PodView }) {
  const { view, act } = useEvent();
  const left = unitsLeft(view, pod);
  const [last] = [...picksOf(view, pod), ...pod.passes].sort((a, b) => b.turn - a.turn);
  const begun = laidUnits(view, pod).length > 0;
  const count = (units: number) => act({ type: "count-units", pod: pod.number, units });
  const lastText = last?.player && (pod.passes.some(({ turn }) => turn === last.turn) ? m.tookNothing : m.took);
  return (
    <div class="boxes-clock-tools">
      <fieldset class="boxes-count" aria-label={m.unitsOnTable}>
        <Button icon={Minus} label={m.oneFewer} disabled={!left} onClick={() => count(left - 1)} />
        <p>
          <b>{left}</b> <small>{m.onTheTable}</small>
        </p>
        <Button icon={Plus} label={m.oneMore} disabled={!begun} onClick={() => count(left + 1)} />
      </fieldset>
      <Button
        class="boxes-undo"
        icon={Undo2}
        disabled={!last}
        onClick={() => last && act({ type: "undo", pod: pod.number, turn: last.turn })}
      >
        {m.takeBack}
        {lastText && <small>{lastText(nameOf(view, last.player))}</small>}
      </Button>
    </div>
  );
}
