import type { FighterView } from "../../net/wire.gen.ts";
import { Portrait, Silhouette } from "../../table/fighters/portrait.tsx";
import { fighters } from "../../table/store.ts";
import type { Contender } from "./story.ts";

const lastSeen = new Map<string, FighterView>();

/** The portrait of someone who may have left the stage, even before this viewer came. */
export function ContenderPortrait({ of, fallen }: { of: Contender; fallen?: boolean }) {
  const fighter = fighters.value[of.id] ?? lastSeen.get(of.id);
  if (!fighter) {
    return (
      <span class="portrait" aria-hidden="true" data-fallen={fallen}>
        <svg viewBox="-50 -50 100 100">
          <Silhouette fighter={of} />
        </svg>
      </span>
    );
  }
  lastSeen.set(of.id, fighter);
  return <Portrait fighter={{ ...fighter, fallen: fallen ?? fighter.fallen }} />;
}
