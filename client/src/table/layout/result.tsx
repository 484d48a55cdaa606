import { Trophy } from "lucide-preact";
import { AfterButton } from "../../broadcast/entries.tsx";
import { outcome } from "../outcome.ts";
import { fight } from "../store.ts";

/** It stays until the next fight, so it keeps off the map, where the story goes on. */
export function Result() {
  if (fight.value.status !== "over") return null;
  return (
    <div class="result">
      <p class="display">
        <Trophy /> {outcome()}
      </p>
      <AfterButton />
    </div>
  );
}
