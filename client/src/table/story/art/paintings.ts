import type { ComponentType } from "preact";
import type { Story } from "../../../net/wire.gen.ts";
import { type Era, game } from "../../game.ts";
import { Bamboo } from "./bamboo.tsx";
import { Cantina } from "./cantina.tsx";
import { Crypt } from "./crypt.tsx";
import { DressingRoom } from "./dressing-room.tsx";
import { Inn } from "./inn.tsx";
import { Shrine } from "./shrine.tsx";
import { Street } from "./street.tsx";

export type Painting = NonNullable<Story["painting"]>;

export const PAINTINGS: Record<Painting, { Art: ComponentType; era: Era }> = {
  dressing_room: { Art: DressingRoom, era: "modern" },
  cantina: { Art: Cantina, era: "modern" },
  street: { Art: Street, era: "modern" },
  inn: { Art: Inn, era: "ancient" },
  shrine: { Art: Shrine, era: "ancient" },
  bamboo: { Art: Bamboo, era: "ancient" },
  crypt: { Art: Crypt, era: "modern" },
};

/** Those that suit the game come first. */
export function paintingsOffered(): Painting[] {
  const suits = (each: Painting) => Number(PAINTINGS[each].era === game.value.era);
  return (Object.keys(PAINTINGS) as Painting[]).sort((one, other) => suits(other) - suits(one));
}
