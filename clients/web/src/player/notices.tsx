import { Megaphone, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { stored } from "../app/stored";
import { language } from "../i18n";
import { useEvent, type View } from "../net";
import type { NoticeView } from "../protocol";
import { chime } from "../table/sound";
import { Button, Icon, Name, Sheet, toast, words } from "../ui";
import { describeNotice } from "./actions";
import { m } from "./messages";

/** The number of the last announcement that was put away, by event. */
const putAway = stored<Record<string, number>>("announcements", {});

/** The screen itself shows these. */
const NO_TOAST = ["announce", "start", "pause", "end-review"];

function noticesOf(view: View): [number: number, notice: NoticeView][] {
  const notices = view.all("notice");
  const numbered = view.ids("notice").map((id, i) => [Number(id), notices[i]] as [number, NoticeView]);
  return numbered.sort((a, b) => b[0] - a[0]);
}

/** A judge's action passes as a toast. An announcement stays until it is put away, also across a reload. */
export function Notices() {
  const { view, id, you, quality, troubleSince } = useEvent();
  const notices = noticesOf(view);
  const latest = notices[0]?.[0] ?? 0;
  const told = useRef(latest);
  useEffect(() => {
    for (const [, notice] of notices.filter(([number]) => number > told.current).reverse()) {
      if (notice.action === "announce") chime();
      if (notice.actor !== you && !NO_TOAST.includes(notice.action)) toast(describeNotice(view, notice));
    }
    told.current = Math.max(told.current, latest);
  }, [latest]);

  const [reading, setReading] = useState(false);
  const unread = notices.filter(([number, { action }]) => action === "announce" && number > (putAway.value[id] ?? 0));
  const [newest] = unread;
  // A warning about the connection needs the same place.
  if (!newest || quality.value === "lost" || troubleSince.value !== null) return null;
  const text = newest[1].details.text;
  const done = () => {
    setReading(false);
    putAway.value = { ...putAway.value, [id]: newest[0] };
  };
  return (
    <div class="player-announcement" role="alert">
      <button type="button" onClick={() => setReading(true)}>
        <Icon of={Megaphone} label={m.announcement} />
        <bdi>{text}</bdi>
        {unread.length > 1 && <b>{`+${unread.length - 1}`}</b>}
      </button>
      <button type="button" aria-label={words.close} onClick={done}>
        <Icon of={X} />
      </button>
      {reading && (
        <Sheet title={m.announcement} onClose={done} footer={<Button onClick={done}>{words.done}</Button>}>
          {unread.map(([number, { details }]) => (
            <p key={number}>
              <Name wrap>{details.text}</Name>
            </p>
          ))}
        </Sheet>
      )}
    </div>
  );
}

export function NoticeList() {
  const { view } = useEvent();
  const notices = noticesOf(view);
  if (!notices.length) return null;
  return (
    <div>
      <h3 class="eyebrow">{m.notices}</h3>
      <ul class="list">
        {notices.map(([number, notice]) => (
          <li key={number}>
            <span class="muted small number">
              {new Date(notice.at).toLocaleTimeString(language.value, {
                hour: "2-digit",
                minute: "2-digit",
                hourCycle: "h23",
              })}
            </span>
            <span class="grow">{describeNotice(view, notice)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
