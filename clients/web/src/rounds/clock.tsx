import { CalendarClock, Megaphone } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import type { ClockView, RoundView } from "../protocol";
import { Banner, Countdown, Icon, useSecondsLeft } from "../ui";
import { m } from "./messages";
import { useRounds } from "./reading";
import { dateAndTime } from "./terms";
import "./rounds.css";

const MARK_SHOWN_SECONDS = 120;

/** The round's clock or due date. `own` is the clock of a table with extra time. */
export function BigClock({ round, own }: { round: RoundView; own?: ClockView | null }) {
  const clock = own ?? round.clock;
  const seconds = useSecondsLeft(clock);
  if (round.complete) return null;
  if (round.due_at !== null) {
    return (
      <p class="rounds-due">
        <Icon of={CalendarClock} /> {m.due(dateAndTime(round.due_at))}
      </p>
    );
  }
  const stopped = round.started ? m.paused : m.notStarted;
  const running = seconds === 0 ? m.timeUp : own && m.extraTime;
  return (
    <div class="rounds-clock">
      <Countdown clock={clock} />
      <small>{clock?.ends_at === null ? stopped : running}</small>
    </div>
  );
}

export function RoundClock() {
  const { round } = useRounds();
  return round && !round.complete ? <Countdown clock={round.clock} /> : null;
}

/** The five-minute mark and the two calls of time left, each for two minutes. `onReach` may sound a chime. */
export function TimeCall(props: { round: RoundView; word?: (call: string) => string; onReach?: () => void }) {
  const { round, word = (call) => call, onReach } = props;
  const seconds = useSecondsLeft(round.clock);
  const reached = round.marks.filter(({ left }) => seconds * 1000 <= left).pop();
  const fresh = round.started && !round.complete && seconds > 0 && reached;
  const mark = fresh && reached.left / 1000 - seconds < MARK_SHOWN_SECONDS ? reached : undefined;
  const heard = useRef(mark?.kind);
  useEffect(() => {
    if (mark && heard.current !== mark.kind) onReach?.();
    heard.current = mark?.kind;
  }, [mark?.kind]);
  if (!mark) return null;
  return (
    <Banner tone="warn" icon={Megaphone}>
      {mark.kind === "absence" ? m.absenceMark : word(m.call(Math.ceil(mark.left / 60_000)))}
    </Banner>
  );
}
