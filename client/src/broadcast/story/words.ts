/** The colour commentary, as sentences for the feed's own `richWords` and `inWords`. */
import type { Wording } from "../../table/game.ts";
import { table } from "../../table/store.ts";
import { t } from "../../ui/text.ts";
import type { Moment, Strike } from "./story.ts";

export function callOf({ name, event, params, variant }: Moment): Required<Wording> {
  const all = { ...event.facts, ...params, variant };
  return { key: `show.call.${name}`, params: all, tone: "big" };
}

export function praiseOf(strike: Strike): Required<Wording> {
  return {
    key: strike.said ? "show.best.call.said" : "show.best.call",
    params: { ...strike },
    tone: "plain",
  };
}

export function shoutOf({ name }: Moment): string {
  return t(`show.moment.${name}`);
}

export function nameTheTab(): void {
  document.title = t("title.table", { name: table.value.name });
}
