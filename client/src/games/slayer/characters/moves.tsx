/** A sheet's moves as index cards. */
import type { ComponentChildren } from "preact";
import { help, say } from "../../../table/labels.ts";
import { CheckField, TextField } from "../../../ui/forms/fields.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { signed, t } from "../../../ui/text.ts";
import type { MoveCard } from "../wire.gen.ts";
import type { Editing } from "./editing.ts";

function modifiers({ id, attack, skill, power, energy }: MoveCard): string {
  if (!attack) return t(`slayer.detail.${id}`);
  const numbers = t("slayer.sheet.modifiers", { skill: signed(skill), power: signed(power) });
  const cost = t("slayer.energy", { count: energy }).replaceAll(" ", "\u00a0");
  return energy ? `${numbers} · ${cost}` : numbers;
}

export function moveNumbers(move: MoveCard): string {
  return [modifiers(move), ...move.effects.map(say)].join(" · ");
}

export function Legend() {
  return <p class="muted">{t("slayer.sheet.legend")}</p>;
}

export function IndexCard(
  { title, move, children }: { title: string; move: MoveCard; children?: ComponentChildren },
) {
  return (
    <li class="card sl-index">
      <span class="display">{title}</span>
      <small class="muted">
        {modifiers(move)}
        {move.effects.map((effect) => (
          <span key={effect.code}>
            {" · "}
            <Term help={help(effect)}>{say(effect)}</Term>
          </span>
        ))}
      </small>
      {children}
    </li>
  );
}

export function Renaming({ sheet, study, change }: Editing) {
  const rename = (id: string, name: string) =>
    change({ renamed: { ...sheet.renamed, [id]: name } });
  return (
    <div class="stack">
      <p>{t("slayer.sheet.rename_help")}</p>
      <Legend />
      <ul class="grid">
        {study.moves.filter(({ known }) => known).map((move) => (
          <IndexCard key={move.id} title={say(move.name)} move={move}>
            <TextField
              hideLabel
              label={t("slayer.sheet.rename", { move: say(move.name) })}
              placeholder={t("slayer.sheet.own_name")}
              maxLength={60}
              value={sheet.renamed[move.id] ?? ""}
              onChange={(name) =>
                rename(move.id, name)}
            />
          </IndexCard>
        ))}
      </ul>
    </div>
  );
}

/** The Overlord's villains know whichever advanced moves they are given. */
export function Secrets({ sheet, study, change }: Editing) {
  const learn = (id: string, on: boolean) =>
    change({ learned: [...sheet.learned.filter((each) => each !== id), ...on ? [id] : []] });
  return (
    <div class="grid">
      {study.moves.filter(({ learnable }) => learnable).map((move) => (
        <CheckField
          key={move.id}
          label={say(move.name)}
          hint={moveNumbers(move)}
          value={sheet.learned.includes(move.id)}
          onChange={(on) => learn(move.id, on)}
        />
      ))}
    </div>
  );
}
