import type { Result } from "../../net/wire.gen.ts";

/** One whose side won without them has neither won nor lost. In a draw, all are `losers`. */
export function verdicts({ entrants, winners: ids, free_for_all }: Result) {
  const winners = entrants.filter(({ id }) => ids.includes(id));
  const losers = entrants.filter(({ id, side }) =>
    !ids.includes(id) && (free_for_all || side !== winners[0]?.side)
  );
  return { winners, losers };
}
