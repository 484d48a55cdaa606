import type { FighterView } from "../../net/wire.gen.ts";

export function isPresent({ hidden, benched, offstage }: Partial<FighterView>): boolean {
  return !hidden && !benched && !offstage;
}
