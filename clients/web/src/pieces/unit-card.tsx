import { Icon, Name, words } from "../ui";
import { kindClass, kindIcon, kindName, type PieceFacts } from "./kinds";
import { m } from "./messages";
import { traitsOf } from "./piece-card";
import { Portrait } from "./portrait";
import { StartingClick } from "./starting-click";

/** Their cards keep room for the starting click, so that nothing moves when the dials arrive. */
const CAN_HAVE_NUMBERS = ["mech", "vehicle", "infantry", "pilot", "warrior", "rider", "mount"];

export const totalOf = (pieces: readonly PieceFacts[]) => pieces.reduce((sum, piece) => sum + piece.points, 0);

/** What one pick takes, as a screen reader says it. */
export function describeUnit(pieces: readonly PieceFacts[]): string {
  const described = (piece: PieceFacts) => [kindName(piece.kind), piece.name, ...traitsOf(piece)].join(" ");
  const parts = pieces.map(described).join(" + ");
  return `${pieces.length > 1 ? `${m.bundle}: ` : ""}${parts}, ${words.points(totalOf(pieces))}`;
}

interface UnitFaceProps {
  pieces: readonly PieceFacts[];
  /** Screen readers skip this, because the card's label says the same. */
  described?: boolean;
}

/** The inside of a unit's card: the total, the leading piece with its starting click, then a bundle's parts with their own costs. */
export function UnitFace({ pieces, described }: UnitFaceProps) {
  const [lead] = pieces;
  if (!lead) return null;
  const grade = [lead.fit, lead.rank, lead.alter_ego];
  return (
    <span class="unit-face" aria-hidden={described}>
      <span class="unit-head">
        <b>{totalOf(pieces)}</b>
        <Name wrap>{lead.name}</Name>
      </span>
      <span class="unit-figure">
        <Portrait piece={lead} />
        <span class="unit-traits">
          <Name wrap>{lead.factions?.join(" / ") || kindName(lead.kind)}</Name>
          <Name wrap>{grade.filter(Boolean).join(" · ")}</Name>
        </span>
      </span>
      {CAN_HAVE_NUMBERS.includes(lead.kind) && (
        <span class="unit-numbers">
          <StartingClick piece={lead} />
        </span>
      )}
      {pieces.slice(1).map((part, i) => (
        <span key={i} class="unit-line unit-part">
          <Icon of={kindIcon(part.kind)} />
          <Name>{part.name}</Name>
          <span class="number">{part.points}</span>
        </span>
      ))}
    </span>
  );
}

/** A unit that is only looked at. The table has its own, which can be picked. */
export function UnitCard({ pieces }: { pieces: readonly PieceFacts[] }) {
  return (
    <div class={`unit ${kindClass(pieces[0]?.kind ?? "card")}`}>
      <UnitFace pieces={pieces} />
    </div>
  );
}
