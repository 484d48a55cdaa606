import { say } from "../../table/labels.ts";
import { list, t } from "../../ui/text.ts";
import { type Warrior, warrior } from "./state.ts";

/** Each condition's name, which finds its explanation, and its words. */
export function conditions({ details }: Warrior): [string, string][] {
  const { fate, held_by, stance, chain, weaknesses, marks, numbers, bruises, trigger } = details;
  // The table marks everyone who is out, so only the other ways of leaving need a word.
  if (fate === "knocked_out") return [];
  if (fate !== "fighting") return [[fate, t(`slayer.value.fate.${fate}`)]];
  const captors = list([...new Set(held_by)].map((id) => warrior(id)?.name ?? ""));
  const more = details.chain_finished ? "✓" : "»";
  const found: [string, string | false | null][] = [
    ["held", held_by.length > 0 && t("slayer.mark.held", { count: held_by.length, captors })],
    ["stance", stance && say(stance)],
    ["combo", chain.length > 0 && `${chain.map(say).join(" » ")} ${more}`],
    ["trigger", trigger !== null && t("slayer.mark.trigger", { text: trigger })],
    ["stamina", !numbers && bruises > 0 && t("slayer.mark.bruises", { count: bruises })],
    ...weaknesses.map((
      { effect, text },
    ): [string, string] => [
      effect,
      t("slayer.mark.weakness", { text: text || t("slayer.aloud") }),
    ]),
    ...marks.map((mark): [string, string] => [mark, t(`slayer.mark.${mark}`)]),
  ];
  return found.filter((each): each is [string, string] => !!each[1]);
}
