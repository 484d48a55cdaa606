import type { Story } from "../../net/wire.gen.ts";
import { mapLink, pictures } from "../map-link.ts";
import { usePicture } from "../map/pictures.ts";
import { PAINTINGS } from "./art/paintings.ts";

/** It covers its box, and loses the edges that do not fit. */
export function Backdrop({ painting, picture }: Pick<Story, "painting" | "picture">) {
  const url = usePicture(picture, { link: mapLink.value, pictures: pictures.value });
  const Art = !picture && painting && PAINTINGS[painting].Art;
  return (
    <svg
      viewBox={Art ? "0 0 320 180" : undefined}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {Art && <Art />}
      {url && <image href={url} width="100%" height="100%" preserveAspectRatio="xMidYMid slice" />}
    </svg>
  );
}
