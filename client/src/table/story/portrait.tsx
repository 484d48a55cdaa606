import { mapLink, pictures } from "../map-link.ts";
import { usePicture } from "../map/pictures.ts";
import { CastFace } from "./entries.tsx";
import type { CastMember } from "./state.ts";

/** Sized by the CSS variable --portrait. It is decoration: put the name beside it. */
export function CastPortrait({ face, portrait }: Pick<CastMember, "face" | "portrait">) {
  const picture = usePicture(portrait, { link: mapLink.value, pictures: pictures.value });
  return (
    <span class="portrait" aria-hidden="true">
      {picture ? <img src={picture} alt="" /> : (
        <svg viewBox="-50 -50 100 100" overflow="visible">
          <CastFace face={face} />
        </svg>
      )}
    </span>
  );
}
