/** The GM's ringside calls and the bestiary. All of it loads on demand. */
import { Megaphone, Skull } from "lucide-preact";
import type { Tool } from "../../../table/game.ts";
import { isGm, roster } from "../../../table/store.ts";
import { lazy } from "../../../ui/loading/lazy.tsx";

export const BlockSheet = lazy(async () => (await import("./block-sheet.tsx")).BlockSheet);

export const bestiary: Tool = {
  label: "luchador.tool.bestiary",
  icon: Skull,
  when: () => isGm.value,
  Dialog: lazy(async () => (await import("./bestiary.tsx")).BestiaryDialog),
};

export const gmCalls: Tool = {
  label: "luchador.tool.ringside",
  icon: Megaphone,
  when: () => isGm.value && roster.value.length > 0,
  Dialog: lazy(async () => (await import("./calls.tsx")).GmCalls),
};
