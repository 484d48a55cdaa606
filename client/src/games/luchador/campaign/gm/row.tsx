import type { ComponentChildren } from "preact";
import { Portrait } from "../../../../table/fighters/portrait.tsx";
import { fighters } from "../../../../table/store.ts";

interface Props {
  id: string;
  /** What is about to happen to the fighter. */
  outcome: ComponentChildren;
  children: ComponentChildren;
}

export function FighterRow({ id, outcome, children }: Props) {
  const fighter = fighters.value[id];
  if (!fighter) return null;
  return (
    <li class="card row career-row">
      <Portrait fighter={fighter} />
      <p>
        <b class="display">{fighter.name}</b>
        <br />
        {outcome}
      </p>
      <div class="career-line" role="group" aria-label={fighter.name}>{children}</div>
    </li>
  );
}
