import { type Fighter, game } from "../game.ts";
import { mapLink, pictures } from "../map-link.ts";
import { usePicture } from "../map/pictures.ts";
import { sideColour } from "../store.ts";
import { CastFace } from "../story/entries.tsx";

type Props = { fighter: Fighter };

export function Silhouette({ fighter }: { fighter: { side: string } }) {
  return (
    <>
      <circle r="48" style={{ fill: sideColour(fighter.side) }} />
      <path d="M0-32a17 17 0 1 0 .1 0M-28 32a28 26 0 0 1 56 0z" fill="var(--surface)" />
    </>
  );
}

/** The game's drawing of a fighter, or the face that it had in a story, filling whatever holds it. */
export function TokenArt({ fighter }: Props) {
  const { Token = Silhouette, isCrowd } = game.value;
  const face = isCrowd?.(fighter) ? null : fighter.face;
  return (
    <svg viewBox="-50 -50 100 100" overflow="visible">
      {typeof face === "number" ? <CastFace face={face} /> : <Token fighter={fighter} />}
    </svg>
  );
}

/** Sized by the CSS variable --portrait. It is decoration: put the name beside it. */
export function Portrait({ fighter }: Props) {
  const picture = usePicture(fighter.portrait, { link: mapLink.value, pictures: pictures.value });
  return (
    <span class="portrait" aria-hidden="true" data-fallen={fighter.fallen}>
      {picture ? <img src={picture} alt="" /> : <TokenArt fighter={fighter} />}
    </span>
  );
}
