import { Gavel, ListOrdered, Printer, Swords, Users } from "lucide";
import { useState } from "preact/hooks";
import { useEvent, useWatch } from "../net";
import type { GameView } from "../protocol";
import { chime } from "../table/sound";
import { Button, Tabs } from "../ui";
import { TimeCall } from "./clock";
import { Desk } from "./desk";
import { Entrants } from "./entrants";
import { j } from "./judge-messages";
import { m } from "./messages";
import { Output } from "./output";
import { Penalties } from "./penalties";
import { Preview } from "./preview";
import { useRounds } from "./reading";
import { TableRuling } from "./ruling";
import { Champion } from "./score";
import { Standings } from "./standings";
import { Tables } from "./tables";

type Tab = "tables" | "standings" | "players" | "penalties" | "output";

export function RoundControl() {
  useWatch("results");
  const { view } = useEvent();
  const { rounds, round } = useRounds();
  const [tab, setTab] = useState<Tab>("tables");
  if (!rounds) return null;
  const pairing = view.get("pairing");
  const tabs = [
    { value: "tables", label: j.tables, icon: Swords },
    { value: "standings", label: m.standings, icon: ListOrdered },
    { value: "players", label: j.players, icon: Users },
    { value: "penalties", label: j.penalties, icon: Gavel },
    { value: "output", label: j.output, icon: Printer },
  ] as const;
  return (
    <div class="stack rounds">
      {rounds.champion && <Champion player={rounds.champion} />}
      {pairing ? (
        <Preview key={pairing.round} pairing={pairing} />
      ) : (
        !rounds.finished && <Desk rounds={rounds} round={round} />
      )}
      {round && <TimeCall round={round} word={j.announce} onReach={chime} />}
      <Tabs<Tab> label={m.rounds} tabs={tabs} value={tab} onChange={setTab} />
      {tab === "tables" && (round ? <JudgedTables /> : <p class="muted">{j.noRound}</p>)}
      {tab === "standings" && <Standings />}
      {tab === "players" && <Entrants />}
      {tab === "penalties" && <Penalties />}
      {tab === "output" && <Output />}
    </div>
  );
}

function JudgedTables() {
  const [open, setOpen] = useState<string | null>(null);
  const action = (each: GameView) => {
    const verb = { open: j.enter, reported: j.enter, disputed: j.decide, settled: j.correct }[each.state];
    return (
      <Button
        kind={each.state === "disputed" ? "primary" : "plain"}
        label={`${verb}: ${m.tableN(each.table)}`}
        onClick={() => setOpen(`${each.round}.${each.table}`)}
      >
        {verb}
      </Button>
    );
  };
  return (
    <>
      <Tables action={action} />
      <TableRuling id={open} onClose={() => setOpen(null)} />
    </>
  );
}
