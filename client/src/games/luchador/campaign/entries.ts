/** What the campaign adds to the game's module. Everything behind these loads on demand. */
import { h } from "preact";
import { Dices, Hourglass, IdCard, Moon, PencilLine, Sparkles, Users } from "lucide-preact";
import type { Tool } from "../../../table/game.ts";
import { fight, fighters, isGm, me } from "../../../table/store.ts";
import { lazy } from "../../../ui/loading/lazy.tsx";
import { t } from "../../../ui/text.ts";
import type { Luchador } from "../token.tsx";

export { word } from "./wording.ts";

const dialogs = () => import("./dialogs.ts");

export const Career = lazy(async () => (await dialogs()).Career);

const betweenFights = () => isGm.value && fight.value.status !== "running";

export const makers: Tool[] = [
  {
    label: "luchador.tool.create",
    icon: Sparkles,
    Dialog: lazy(async () => (await dialogs()).Begin),
  },
  {
    label: "luchador.tool.paper",
    icon: PencilLine,
    Dialog: lazy(async () => (await dialogs()).PaperForm),
  },
  {
    label: "luchador.tool.generate",
    icon: Users,
    when: () => isGm.value,
    Dialog: lazy(async () => (await dialogs()).Generate),
  },
];

export const tools: Tool[] = [
  {
    label: "luchador.tool.check",
    icon: Dices,
    Dialog: lazy(async () => (await dialogs()).CallCheck),
  },
  {
    label: "luchador.tool.time",
    icon: Hourglass,
    when: betweenFights,
    Dialog: lazy(async () => (await dialogs()).PassTime),
  },
  {
    label: "luchador.tool.night",
    icon: Moon,
    when: betweenFights,
    Dialog: lazy(async () => (await dialogs()).EndNight),
  },
];

export const actions: Tool[] = [
  ...tools.map((tool) => ({ ...tool, when: betweenFights })),
  {
    label: "luchador.tool.mine",
    icon: IdCard,
    when: () => me.value.fighters.length > 0,
    Dialog: lazy(async () => (await dialogs()).MyCareer),
  },
];

export function unfinished() {
  const mine = me.value.fighters.map((id) => fighters.value[id] as Luchador);
  const found = mine.find(({ details }) => !["ready", "waiting"].includes(details.stage));
  if (!found) return;
  const { id, name, details: { stage } } = found;
  return {
    title: t(`luchador.unfinished.${stage}`, { name }),
    tool: { label: `luchador.tool.${stage}`, icon: PencilLine, Dialog: () => h(Career, { id }) },
  };
}
