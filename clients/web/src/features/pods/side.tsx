import { ArrowUp, Copy, X } from "lucide";
import { useState } from "preact/hooks";
import { lookUp } from "../../lib/i18n";
import { useEvent } from "../../net";
import { byKindAndCost, KindIcon, totalOf } from "../../pieces";
import type { PieceView, PodView } from "../../protocol";
import { nameOf } from "../../shared/players";
import { Button, copyText, IconButton, Name, Tabs, words } from "../../ui";
import { poolText } from "../armies/text";
import { FitNotes } from "./fit-notes";
import { type Move, poolOf } from "./history";
import { m, pickOrigins } from "./messages";
import type { Picker } from "./picker";
import { piecesOf } from "./stacks";
import type { Supply } from "./supply";

const MOVES_SHOWN = { glance: 4, all: 24 };

type Tab = "pool" | "wishes" | "all";

/** Beside the cards where there is room, and else in a sheet: pools, the wish list and the last picks. */
export function Side({ pod, supply, picker }: { pod: PodView; supply: Supply; picker?: Picker }) {
  const [chosen, setTab] = useState<Tab>("pool");
  const tab = picker ? chosen : "all";
  const wishes = picker?.own
    ? [{ value: "wishes" as const, label: m.wishes, count: picker.wishes.value.length || undefined }]
    : [];
  return (
    <div class="side">
      {picker && (
        <Tabs<Tab>
          label={m.pools}
          value={tab}
          onChange={setTab}
          tabs={[{ value: "pool", label: m.pool }, ...wishes, { value: "all", label: m.everybody }]}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
      <div class="side-body" tabIndex={0}>
        {picker && tab === "pool" && <OwnPool picker={picker} />}
        {picker && tab === "wishes" && <Wishes picker={picker} />}
        {tab === "all" && <Pools pod={pod} moves={supply.moves.value} />}
        {tab === "all" && <Moves supply={supply} most={MOVES_SHOWN.all} />}
      </div>
      {tab !== "all" && <Moves supply={supply} most={MOVES_SHOWN.glance} />}
    </div>
  );
}

function Lines({ pieces }: { pieces: PieceView[] }) {
  return (
    <ul class="side-lines">
      {[...pieces].sort(byKindAndCost).map((piece) => (
        <li key={piece.id}>
          <KindIcon kind={piece.kind} />
          <span class="grow">
            <Name>{piece.name}</Name>
            <FitNotes pieces={[piece]} pool={pieces} />
          </span>
          <b>{piece.points}</b>
        </li>
      ))}
    </ul>
  );
}

function OwnPool({ picker }: { picker: Picker }) {
  const pieces = picker.pool.value;
  const total = useEvent().view.get("event")?.build_total ?? 0;
  return (
    <>
      <p class="side-total">
        <b>{words.points(totalOf(pieces))}</b>
        {total > 0 && <small>{m.armyMayHave(total)}</small>}
      </p>
      {pieces.length ? <Lines pieces={pieces} /> : <p class="muted small">{m.emptyPool}</p>}
      {pieces.length > 0 && (
        <Button kind="quiet" size="small" icon={Copy} onClick={() => copyText(poolText(pieces))}>
          {words.copy}
        </Button>
      )}
    </>
  );
}

function Wishes({ picker }: { picker: Picker }) {
  const { view } = useEvent();
  const wishes = picker.wishes.value;
  const without = (unit: string) => wishes.filter((other) => other !== unit);
  const raised = (unit: string, i: number) => [...wishes.slice(0, i - 1), unit, ...without(unit).slice(i - 1)];
  return (
    <>
      <p class="muted small">{wishes.length ? m.wishesHint : m.noWishes}</p>
      <ol class="side-lines side-wishes">
        {wishes.map((unit, i) => {
          const name = piecesOf(view, unit)[0]?.name ?? "";
          return (
            <li key={unit}>
              <button type="button" onClick={() => picker.select(unit)}>
                <b>{i + 1}</b>
                <Name wrap>{name}</Name>
              </button>
              {i > 0 && (
                <IconButton icon={ArrowUp} label={m.raise(name)} onClick={() => picker.wish(raised(unit, i))} />
              )}
              <IconButton icon={X} label={m.unwish(name)} onClick={() => picker.wish(without(unit))} />
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Pools({ pod, moves }: { pod: PodView; moves: Move[] }) {
  const { view } = useEvent();
  return (
    <div>
      <h3 class="eyebrow">{m.pools}</h3>
      {pod.seats.map((player) => {
        const pieces = poolOf(moves, player);
        return (
          <details key={player} class="side-pool">
            <summary>
              <Name>{nameOf(view, player)}</Name>
              <b>{totalOf(pieces)}</b>
            </summary>
            {pieces.length ? <Lines pieces={pieces} /> : <p class="muted small">{m.nothingYet}</p>}
          </details>
        );
      })}
    </div>
  );
}

function Moves({ supply, most }: { supply: Supply; most: number }) {
  const moves = supply.moves.value.slice(0, most);
  if (!moves.length) return null;
  return (
    <div class="side-moves">
      <h3 class="eyebrow">{m.lastPicks}</h3>
      <ol class="side-lines">
        {moves.map((move) => (
          <MoveLine key={move.unit ?? move.turn} {...move} />
        ))}
      </ol>
    </div>
  );
}

function MoveLine({ unit, player, by, pieces }: Move) {
  const { view } = useEvent();
  return (
    <li>
      {pieces[0] ? <KindIcon kind={pieces[0].kind} /> : <span class="kind-icon side-nothing">–</span>}
      <span class="grow">
        <Name>{pieces[0]?.name ?? (by === "timeout" ? m.lostTurn : m.passed)}</Name>
        <small>
          <Name>{nameOf(view, player)}</Name>
          {lookUp(pickOrigins, by) && <span> · {lookUp(pickOrigins, by)}</span>}
        </small>
      </span>
      {unit && <b>{totalOf(pieces)}</b>}
    </li>
  );
}
