import { Undo2 } from "lucide";
import { PieceCard, type PieceFacts } from "../../pieces";
import { Button } from "../../ui";
import { m } from "./messages";

/** Shows the last piece with a large picture, to be compared with the one in the hand. */
export function JustAdded({ piece, onTakeBack }: { piece: PieceFacts; onTakeBack(): void }) {
  return (
    <div class="boxes-added">
      <PieceCard piece={piece} large />
      <Button icon={Undo2} onClick={onTakeBack}>
        {m.takeBack}
      </Button>
    </div>
  );
}
