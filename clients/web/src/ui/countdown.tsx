import { Pause } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatTime } from "../lib/formats";
import { useEvent } from "../net/hooks";
import type { ClockView } from "../protocol";
import { Icon } from "./icon";
import { m } from "./messages";

type Clock = ClockView | null | undefined;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

function useRenderAgainIn(delay: number | null): void {
  const [, render] = useState(0);
  useLayoutEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(() => render((n) => n + 1), delay);
    return () => clearTimeout(timer);
  });
}

function useMillisecondsLeft(clock: Clock): number {
  const { time, troubleSince } = useEvent();
  if (!clock) return 0;
  if (clock.ends_at === null) return clock.left ?? 0;
  return Math.max(0, Math.min(clock.total, clock.ends_at - (troubleSince.value ?? time.now())));
}

/** Whole seconds, rounded up. The component renders again when the number changes. */
export function useSecondsLeft(clock: Clock): number {
  const left = useMillisecondsLeft(clock);
  useRenderAgainIn(clock?.ends_at && left > 0 ? left % 1000 || 250 : null);
  return Math.ceil(left / 1000);
}

/** Whole seconds since a time on the server's clock. */
export function useSecondsSince(at: number): number {
  const passed = Math.max(0, useEvent().time.now() - at);
  useRenderAgainIn(1000 - (passed % 1000));
  return Math.floor(passed / 1000);
}

/** Takes its size from the text around it. A clock of under a minute shows bare seconds. */
export function Countdown({ clock, class: extra = "" }: { clock: Clock; class?: string }) {
  const seconds = useSecondsLeft(clock);
  if (!clock) return null;
  const stopped = clock.ends_at === null;
  const urgent = !stopped && seconds * 1000 <= Math.min(60_000, clock.total * 0.3);
  return (
    <span class={`countdown ${urgent ? "urgent" : ""} ${extra}`} role="timer">
      {stopped && <Icon of={Pause} label={m.clockStopped} />}
      {clock.total < 60_000 ? seconds : formatTime(seconds)}
    </span>
  );
}

/**
 * A bar that drains with the clock. The compositor moves it, so no script runs meanwhile.
 * On a device that asks for less motion, it takes one step each second.
 */
export function TimeBar({ clock }: { clock: Clock }) {
  const left = useMillisecondsLeft(clock);
  const running = useEvent().troubleSince.value === null && clock?.ends_at;
  const glides = running && !lessMotion.matches;
  useRenderAgainIn(running && !glides && left > 0 ? left % 1000 || 250 : null);
  const bar = useRef<HTMLDivElement>(null);
  const now = { transform: `scaleX(${clock?.total ? left / clock.total : 0})` };
  useLayoutEffect(() => {
    if (!glides) return;
    const animation = bar.current?.animate([now, { transform: "scaleX(0)" }], { duration: left, fill: "forwards" });
    return () => animation?.cancel();
  });
  return (
    <div class="time-bar">
      <div ref={bar} style={now} />
    </div>
  );
}
