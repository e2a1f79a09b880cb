import { ClockPlus, Megaphone, Pause } from "lucide";
import { stageScreens } from "../app/plug";
import { useEvent } from "../net";
import { Button } from "../ui";
import { AddTimeSheet } from "./add-time";
import { AnnounceSheet } from "./announce";
import { Desk } from "./frame";
import { Lobby } from "./lobby";
import { m } from "./messages";
import { Needs } from "./needs";
import { NextStep } from "./next-step";
import { PodCard } from "./pod-card";
import { p } from "./power-messages";
import { eventOf, podsOf } from "./reading";
import { show } from "./sheets";

export function Overview() {
  const event = eventOf(useEvent().view);
  const { stage, play_began } = event;
  const Stage = stageScreens(event)?.judge;
  return (
    <Desk tab="">
      <NextStep />
      <Needs />
      {stage === "lobby" && <Lobby />}
      {stage === "pods" && <EveryPod />}
      {Stage && <Stage />}
      {stage !== "lobby" && !play_began && event.pods > 0 && <Pods />}
    </Desk>
  );
}

function EveryPod() {
  const { act } = useEvent();
  return (
    <div class="row">
      <Button icon={Pause} onClick={() => act({ type: "pause" })}>
        {m.pauseAll}
      </Button>
      <Button icon={ClockPlus} onClick={() => show(<AddTimeSheet />)}>
        {p.addTime}
      </Button>
      <Button icon={Megaphone} onClick={() => show(<AnnounceSheet />)}>
        {p.announce}
      </Button>
    </div>
  );
}

function Pods() {
  const pods = podsOf(useEvent().view);
  return (
    <div class={pods.length > 3 ? "judge-pods judge-many" : "judge-pods"}>
      {pods.map((pod) => (
        <PodCard key={pod.number} pod={pod} />
      ))}
    </div>
  );
}
