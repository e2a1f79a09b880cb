import { Bot, Hourglass, Pause, WifiOff } from "lucide";
import { useEvent } from "../../net";
import type { PodView } from "../../protocol";
import { nameOf, playerOf } from "../../shared/players";
import { holdText } from "../../shared/pod-holds";
import { Countdown, Icon, Name, TimeBar, useSecondsLeft } from "../../ui";
import { useCutOff } from "./cut-off";
import { m } from "./messages";
import { podClock, statusOf } from "./status";
import type { Supply } from "./supply";

interface BandProps {
  pod: PodView;
  you?: string;
  yours: boolean;
  /** Whether a pick or pass is on its way. */
  tapped: boolean;
  supply: Supply;
}

/** Whose turn it is, and for how long. Its height never changes, since the cards lie below it. */
export function Band({ pod, you, yours, tapped, supply }: BandProps) {
  const { view } = useEvent();
  const cutOff = useCutOff(pod, tapped);
  const clock = !cutOff || cutOff.clockRuns ? podClock(view, pod) : null;
  const [headline, detail] = statusOf(view, pod, you);
  const hold = cutOff?.detail ?? holdText(view, pod);
  const until = cutOff ? cutOff.heldUntil : pod.resumes_at;
  const [last] = supply.moves.value;
  const taker = last && nameOf(view, last.player);
  return (
    <div class={`band ${hold ? "band-held" : yours ? "band-yours" : ""}`}>
      <div class="band-row">
        <div class="band-clock">
          {clock ? <Countdown clock={clock} /> : <Icon of={cutOff ? WifiOff : hold ? Pause : Hourglass} />}
        </div>
        <div class="band-text">
          <div role="status" aria-live={yours ? "assertive" : "polite"}>
            <h2>{cutOff?.headline ?? headline}</h2>
            <p class={hold ? "band-hold" : undefined}>
              {hold ?? detail}
              {hold && until && <Resumes at={until} />}
            </p>
          </div>
          {!hold && taker && (
            <p class="band-last">{last.pieces[0] ? m.took(taker, last.pieces[0].name) : m.tookNothing(taker)}</p>
          )}
        </div>
        <SeatStrip pod={pod} you={you} />
      </div>
      <TimeBar clock={clock} />
    </div>
  );
}

export function Resumes({ at }: { at: number }) {
  const seconds = useSecondsLeft({ ends_at: at, left: null, total: Number.POSITIVE_INFINITY });
  return <span aria-hidden="true"> {m.resumesIn(seconds)}</span>;
}

function SeatStrip({ pod, you }: { pod: PodView; you?: string }) {
  const { view } = useEvent();
  const turn = view.get("turn", pod.number);
  return (
    <ol class="band-seats" aria-label={m.seats}>
      {pod.seats.map((id) => (
        <Seat key={id} id={id} own={id === you} place={id === turn?.player ? "up" : id === turn?.next && "next"} />
      ))}
    </ol>
  );
}

function Seat({ id, own, place }: { id: string; own: boolean; place: "up" | "next" | false }) {
  const seat = playerOf(useEvent().view, id);
  const away = seat?.has_device && !seat.online && !seat.bot;
  return (
    <li class={[place, seat?.dropped && "left"].filter(Boolean).join(" ")} aria-current={place === "up"}>
      {away && <Icon of={WifiOff} label={m.offline} />}
      {seat?.bot && <Icon of={Bot} label={m.bot} />}
      <Name>{own ? m.you : seat?.name}</Name>
    </li>
  );
}
