import { Gavel } from "lucide";
import { useState } from "preact/hooks";
import { Refused, useEvent } from "../net";
import type { PenaltyView } from "../protocol";
import { Badge, Button, Choice, confirm, Form, Name, Panel, Select, Sheet, TextField, words } from "../ui";
import { j } from "./judge-messages";
import { m } from "./messages";
import { offences, sanctions } from "./offences";
import { byName } from "./reading";
import { dateAndTime } from "./terms";

const TONES = { caution: "neutral", warning: "warn", "game-loss": "bad", disqualification: "bad" } as const;

export function Penalties() {
  const { view, send } = useEvent();
  const [adding, setAdding] = useState(false);
  const penalties = view.all("penalty").sort((a, b) => b.id - a.id);
  const withdraw = async (penalty: number) => {
    if (await confirm({ title: j.withdrawTitle, text: j.withdrawText, action: j.withdraw })) {
      await send({ type: "withdraw-penalty", penalty });
    }
  };
  return (
    <Panel
      title={j.penalties}
      actions={
        <Button icon={Gavel} onClick={() => setAdding(true)}>
          {j.penalise}
        </Button>
      }
    >
      {!penalties.length && <p class="muted">{j.noPenalties}</p>}
      <ul class="list rounds-list">
        {penalties.map((penalty) => (
          <li key={penalty.id}>
            <div class={penalty.withdrawn ? "grow rounds-withdrawn" : "grow"}>
              <b>
                <Name wrap>{penalty.player.name}</Name>
              </b>{" "}
              <Badge tone={TONES[penalty.sanction]}>{sanctions[penalty.sanction]}</Badge>
              <p class="muted small">
                {[offences[penalty.offence], penalty.round && m.round(penalty.round), dateAndTime(penalty.at)]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <Name wrap>{penalty.note}</Name>
            </div>
            {penalty.withdrawn ? (
              <Badge>{j.withdrawn}</Badge>
            ) : (
              <Button onClick={() => withdraw(penalty.id)}>{j.withdraw}</Button>
            )}
          </li>
        ))}
      </ul>
      {adding && <NewPenalty onClose={() => setAdding(false)} />}
    </Panel>
  );
}

const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
  (Object.keys(labels) as Key[]).map((value) => ({ value, label: labels[value] }));

function NewPenalty({ onClose }: { onClose(): void }) {
  const { view, send } = useEvent();
  const [player, setPlayer] = useState("");
  const [offence, setOffence] = useState<PenaltyView["offence"] | "">("");
  const [sanction, setSanction] = useState<PenaltyView["sanction"]>("warning");
  const [note, setNote] = useState("");
  const players = view.all("entrant").map((entrant) => ({ value: entrant.player.id, label: entrant.player.name }));
  const none = { value: "" as const, label: j.choose, disabled: true };
  const submit = () => {
    if (!player || !offence) throw new Refused({ code: "penalty-incomplete" });
    return send({ type: "give-penalty", player, offence, sanction, note }).then(onClose);
  };
  return (
    <Sheet title={j.penalise} onClose={onClose}>
      <Form onSubmit={submit}>
        <Select<string>
          label={m.player}
          options={[none, ...byName(players, ({ label }) => label)]}
          value={player}
          onChange={setPlayer}
        />
        <Select<typeof offence>
          label={j.offence}
          options={[none, ...optionsOf(offences)]}
          value={offence}
          onChange={setOffence}
        />
        <Choice
          label={j.sanction}
          options={optionsOf(sanctions)}
          value={sanction}
          onChange={(chosen) => setSanction(chosen)}
        />
        <TextField label={j.note} value={note} onChange={setNote} maxLength={200} />
        <Button kind={TONES[sanction] === "bad" ? "danger" : "primary"} submit>
          {words.save}
        </Button>
      </Form>
    </Sheet>
  );
}
