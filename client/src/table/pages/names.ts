/** What pages are called, and the order in which they are listed. */
import type { PageView } from "../../net/wire.gen.ts";
import { language } from "../../ui/loading/catalogue.ts";
import { list, t } from "../../ui/text.ts";
import { seats } from "../store.ts";
import { PARTY } from "./state.ts";

export function titleOf({ id, title }: Pick<PageView, "id" | "title">): string {
  return id === PARTY ? t("pages.party") : title || t("pages.untitled");
}

export function byTitle(pages: PageView[]): PageView[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return pages.toSorted((one, other) => compare(titleOf(one), titleOf(other)));
}

export function sameTitle(one: string, other: string): boolean {
  return one.localeCompare(other, language.value, { sensitivity: "base" }) === 0;
}

/** The seats that read it and are still at the table. */
export function readersOf({ readers }: PageView): "all" | string[] {
  return readers === "all" ? readers : (readers ?? []).filter((id) => id in seats.value);
}

export function isShown(page: PageView): boolean {
  return readersOf(page).length > 0;
}

/** Who can read it or, for someone else's page, whose it is. */
export function audienceOf(page: PageView): string {
  if (page.id === PARTY) return t("pages.party.about");
  if (page.readers === null) {
    const name = seats.value[page.owner ?? ""]?.name;
    return page.owner ? t("pages.from", { name: name ?? "?" }) : t("pages.from_gm");
  }
  const readers = readersOf(page);
  if (readers === "all") return t("pages.shown_to_all");
  if (!readers.length) return t(page.owner ? "pages.only_you" : "pages.private");
  return t("pages.shown_to", { names: list(readers.map((id) => seats.value[id].name)) });
}
