/** A stat block, laid out to be read. */
import { say } from "../../../table/labels.ts";
import { isGm } from "../../../table/store.ts";
import { translatedName } from "../../../table/translated-names.ts";
import { lazy } from "../../../ui/loading/lazy.tsx";
import { list, t } from "../../../ui/text.ts";
import { Figured, Statistics } from "../campaign/sheet/figures.tsx";
import { Face } from "../face.tsx";
import { MaskShape } from "../mask.tsx";
import type { StatBlock, Weapon, WeaponLine } from "../wire.gen.ts";

const Schemes = lazy(async () => (await import("./schemes.tsx")).Schemes, ["schemes"]);

export function BlockPortrait({ block: { mask, block } }: { block: StatBlock }) {
  return (
    <span class="portrait" aria-hidden="true">
      <svg viewBox="-50 -50 100 100" overflow="visible">
        {mask ? <MaskShape mask={mask} /> : <Face block={block} />}
      </svg>
    </span>
  );
}

export function blockName({ block, name }: StatBlock): string {
  return translatedName(block, name);
}

export function weaponName({ title }: WeaponLine): string {
  return typeof title === "string" ? title : say(title);
}

function describe(weapon: Weapon, line: WeaponLine): string {
  const notes = [
    t("luchador.block.damage", { count: line.damage }),
    !!weapon.difficulty && t("luchador.block.unwieldy", { count: weapon.difficulty }),
    weapon.sharp && t("luchador.block.sharp"),
    !!weapon.range && t("luchador.block.range", { count: weapon.range }),
  ];
  return notes.filter(Boolean).join(", ");
}

export function Block({ block }: { block: StatBlock }) {
  const { figures, build, weapons } = block;
  const skills = figures.skills.filter(({ rating }) => rating !== null)
    .map(({ skill, rating }) => `${t(`luchador.check.${skill}`)}\u00a0${rating}`);
  const rules = [
    ...weapons.map((line, index) => [weaponName(line), describe(build.weapons[index], line)]),
    ...build.traits.map((id) => [t(`luchador.trait.${id}`), t(`luchador.trait.${id}.help`)]),
    ...build.powers.map(({ name, effect }) => [name, t(`luchador.effect.${effect}`)]),
  ];
  return (
    <div class="stack">
      <Statistics figures={figures} />
      <Figured figures={figures} speed={block.speed} />
      <p>{list(skills)}</p>
      {rules.map(([name, words], index) => (
        <p key={index}>
          <b>{name}.</b> {words}
        </p>
      ))}
      {isGm.value && block.block && <Schemes block={block.block} />}
    </div>
  );
}
