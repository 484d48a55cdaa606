/** Buying skills against a live budget. The server prices every wish. */
import { Minus, Plus } from "lucide-preact";
import type { Label } from "../../../net/wire.gen.ts";
import { say } from "../../../table/labels.ts";
import { useQuery } from "../../../table/session/requests.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import type { Budget, Extra, Profile, Purchase } from "../wire.gen.ts";
import { extraTitle, NewExtra, sameExtra } from "./extras.tsx";
import { abilityName, type Skill, SKILL_GROUPS, SKILLS, type Stat, words } from "./terms.ts";

export interface Wish {
  stats: Partial<Record<Stat, number>>;
  skills: Partial<Record<Skill, number>>;
  extras: Extra[];
  signatures: number[];
}

export const NO_WISH: Wish = { stats: {}, skills: {}, extras: [], signatures: [] };

export interface Shop {
  profile: Profile;
  budget: Budget;
  wish: Wish;
  onChange: (wish: Wish) => void;
}

export function useBudget(id: string, profile: Profile, wish: Wish): Budget | undefined {
  return useQuery({ kind: "budget", fighter: id, wish }, profile);
}

export function Problem({ problem }: { problem?: Label | null }) {
  return problem ? <p class="notice career-problem" role="alert">{say(problem)}</p> : null;
}

export function Purse({ budget, of }: { budget: Budget; of: "points" | "experience" }) {
  const count = budget[`${of}_left`];
  return (
    <p class="career-purse" role="status">
      <b class="display">{count}</b> {words(`purse.${of}`, { count })}
    </p>
  );
}

interface WareProps {
  name: string;
  about: string;
  rating: number | null;
  next: Purchase;
  move: (by: 1 | -1) => void;
}

export function Ware(
  { name, about, rating, next: { price, affordable, planned }, move }: WareProps,
) {
  const verb = price === null ? "limit" : rating === null ? "learn" : "raise";
  return (
    <li class="career-ware" data-planned={planned}>
      <span class="grow">
        <b>{name}</b>
        <small class="muted">{about}</small>
      </span>
      <IconButton
        icon={Minus}
        label={words("shop.lower", { name })}
        disabled={!planned}
        onClick={() => move(-1)}
      />
      <b class="display">{rating ?? "–"}</b>
      <Button
        icon={Plus}
        aria-label={words(`shop.${verb}`, { name, price })}
        title={words(`shop.${verb}`, { name, price })}
        disabled={!affordable}
        onClick={() => move(1)}
      >
        <small>{price === null ? words("shop.most") : words("shop.price", { price })}</small>
      </Button>
    </li>
  );
}

function training(expertise: number | null, about: string): string {
  return expertise ? words("shop.expert", { expertise, about }) : about;
}

function SkillWare({ skill, profile, budget, wish, onChange }: Shop & { skill: Skill }) {
  const place = SKILLS.indexOf(skill);
  const { rating, expertise } = budget.figures.skills[place];
  const move = (by: number) => {
    const { [skill]: wished, ...others } = wish.skills;
    const owned = profile.figures.skills[place].expertise ?? -1;
    const wanted = (wished ?? owned) + by;
    onChange({ ...wish, skills: wanted > owned ? { ...others, [skill]: wanted } : others });
  };
  const about = training(expertise, words(`about.${skill}`));
  const next = budget.skills[place];
  return <Ware name={abilityName(skill)} about={about} rating={rating} next={next} move={move} />;
}

function ExtraWares({ budget, wish, onChange }: Shop) {
  const want = (extra: Extra) => {
    const kept = wish.extras.some((each) => sameExtra(each, extra))
      ? wish.extras.map((each) => sameExtra(each, extra) ? extra : each)
      : [...wish.extras, extra];
    onChange({ ...wish, extras: kept.filter(({ expertise }) => expertise >= 0) });
  };
  return (
    <section class="stack">
      <h3>{words("group.extras")}</h3>
      <ul class="career-wares">
        {budget.figures.extras.map(({ extra, rating }, place) => (
          <Ware
            key={extraTitle(extra)}
            name={extra.name}
            about={training(extra.expertise, abilityName(extra.kind))}
            rating={rating}
            next={budget.extras[place]}
            move={(by) => want({ ...extra, expertise: extra.expertise + by })}
          />
        ))}
      </ul>
      <NewExtra
        verb={words("extras.learn", { price: budget.new_extra.price })}
        known={budget.figures.extras.map(({ extra }) => extra)}
        disabled={!budget.new_extra.affordable}
        onAdd={want}
      />
    </section>
  );
}

export function SkillShop(shop: Shop) {
  return (
    <>
      <div class="career-columns">
        {Object.entries(SKILL_GROUPS).map(([group, skills]) => (
          <section key={group}>
            <h3>{words(`group.${group}`)}</h3>
            <ul>{skills.map((skill) => <SkillWare key={skill} skill={skill} {...shop} />)}</ul>
          </section>
        ))}
      </div>
      <ExtraWares {...shop} />
    </>
  );
}
