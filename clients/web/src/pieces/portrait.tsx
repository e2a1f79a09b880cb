import { useState } from "preact/hooks";
import { Icon } from "../ui";
import { useDetails } from "./event-catalog";
import { kindClass, kindIcon, kindName, type PieceFacts } from "./kinds";
import { silhouetteOf } from "./silhouettes";

export const pictureUrl = (picture: string) => `/api/v1/pictures/${picture}`;

/** A faction always gets the same colour, whatever the list. */
const hueOf = (faction: string) => [...faction].reduce((hue, letter) => (hue * 231 + letter.charCodeAt(0)) % 359, 0);

/**
 * Shows a piece's picture, or else its silhouette or its kind's icon. Its size is the same in each case. It fetches a
 * thumbnail, unless it is `large`.
 */
export function Portrait({ piece, large }: { piece: PieceFacts; large?: boolean }) {
  const details = useDetails(piece);
  const [failed, setFailed] = useState("");
  const picture = details?.picture !== failed && details?.picture;
  const outlines = silhouetteOf(piece, details);
  const faction = outlines && piece.factions?.[0];
  return (
    <span
      class={`kind-icon portrait ${kindClass(piece.kind)}`}
      style={faction ? { "--hue": hueOf(faction) } : undefined}
      role="img"
      aria-label={kindName(piece.kind)}
    >
      {picture ? (
        <img
          src={pictureUrl(picture) + (large ? "" : "?small=1")}
          alt=""
          loading="lazy"
          draggable={false}
          onError={() => setFailed(picture)}
        />
      ) : outlines ? (
        <svg class="portrait-drawing" viewBox="0 0 32 32" aria-hidden="true">
          {outlines.map((outline) => (
            <path key={outline} d={outline} />
          ))}
        </svg>
      ) : (
        <Icon of={kindIcon(piece.kind)} />
      )}
    </span>
  );
}
