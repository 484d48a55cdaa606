import { Trophy } from "lucide-preact";
import { AfterButton } from "../../broadcast/entries.tsx";
import { PosterButton } from "../moments/poster-button.tsx";
import { facesNewFoes, outcome } from "../outcome.ts";
import { fight } from "../store.ts";
import { telling } from "../story/state.ts";

/** It stays until a story scene or new foes, so it keeps off the map, where play goes on. */
export function Result() {
  if (fight.value.status !== "over" || telling.value || facesNewFoes()) return null;
  return (
    <div class="result">
      <p class="display">
        <Trophy /> {outcome()}
      </p>
      <AfterButton />
      <PosterButton />
    </div>
  );
}
