/** Spending experience. */
import { say } from "../../../table/labels.ts";
import { send } from "../../../table/session/requests.ts";
import { isGm } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { CheckField } from "../../../ui/forms/fields.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { Subject } from "./career.tsx";
import { Figured } from "./sheet/figures.tsx";
import {
  NO_WISH,
  Problem,
  Purse,
  type Shop,
  SkillShop,
  useBudget,
  Ware,
  type Wish,
} from "./shop.tsx";
import { abilityName, type Stat, words } from "./terms.ts";

function StatShop({ profile, budget, wish, onChange }: Shop) {
  const move = (stat: Stat, by: number) => {
    const rating = (wish.stats[stat] ?? profile.written_stats[stat]) + by;
    onChange({ ...wish, stats: { ...wish.stats, [stat]: rating } });
  };
  return (
    <section>
      <h3>{words("group.stats")}</h3>
      <ul class="career-wares">
        {budget.figures.stats.map(({ stat, rating, level }, place) => (
          <Ware
            key={stat}
            name={abilityName(stat)}
            about={words("shop.level", { level })}
            rating={rating}
            next={budget.stats[place]}
            move={(by) => move(stat, by)}
          />
        ))}
      </ul>
    </section>
  );
}

function SignatureShop({ budget, wish, onChange }: Shop) {
  const forSale = budget.figures.signatures
    .map((line, place) => ({ ...line, place, next: budget.signatures[place] }))
    .filter(({ next }) => next.planned || next.price !== null);
  const pick = (place: number, wanted: boolean) => {
    const others = wish.signatures.filter((each) => each !== place);
    onChange({ ...wish, signatures: wanted ? [...others, place] : others });
  };
  if (!forSale.length) return null;
  return (
    <section>
      <h3>{words("group.signatures")}</h3>
      {forSale.map(({ move, price, place, next }) => (
        <CheckField
          key={move.name}
          label={words("shop.signature", { name: move.name, price })}
          hint={next.reason && say(next.reason)}
          value={wish.signatures.includes(place)}
          disabled={!next.planned && !next.affordable}
          onChange={(wanted) => pick(place, wanted)}
        />
      ))}
    </section>
  );
}

/** Moves are kept by name, because forgetting one renumbers the rest. */
function usePlan({ id, profile }: Subject) {
  const first = { wish: NO_WISH, moves: [] as string[] };
  const [{ wish, moves }, set, forget] = useDraft(first, `training/${id}`);
  const names = profile.figures.signatures.map(({ move }) => move.name);
  const signatures = moves.map((name) => names.indexOf(name)).filter((place) => place >= 0);
  const plan = (wish: Wish) => set({ wish, moves: wish.signatures.map((place) => names[place]) });
  return [{ ...wish, signatures }, plan, forget] as const;
}

export function Training({ id, profile }: Subject) {
  const [wish, onChange, forget] = usePlan({ id, profile });
  const budget = useBudget(id, profile, wish);
  if (!budget) return null;
  const shop = { profile, budget, wish, onChange };
  const purchases = [...budget.stats, ...budget.skills, ...budget.extras, ...budget.signatures];
  const planned = purchases.some((each) => each.planned);
  const buy = async () => {
    if (!await send({ kind: "train", fighter: id, wish })) return;
    forget();
    toast(words("training.done"));
  };
  return (
    <div class="stack">
      <p>{words("training.explained", { spent: profile.experience_spent })}</p>
      <Problem problem={budget.problem} />
      <StatShop {...shop} />
      <Figured figures={budget.figures} />
      <SkillShop {...shop} />
      <SignatureShop {...shop} />
      <div class="row save-row ruled career-till">
        <Purse budget={budget} of="experience" />
        {profile.skill_points > 0 && <Purse budget={budget} of="points" />}
        {isGm.value && (
          <Button onClick={() => send({ kind: "award_experience", fighter: id })}>
            {words("training.award")}
          </Button>
        )}
        {(planned || budget.problem) && <Button onClick={forget}>{words("discard")}</Button>}
        <Button
          tone="primary"
          disabled={!!budget.problem || !planned}
          onClick={buy}
        >
          {words("training.buy")}
        </Button>
      </div>
    </div>
  );
}
