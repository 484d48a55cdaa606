import {
  Clapperboard,
  Drama,
  Dumbbell,
  Feather,
  Landmark,
  PenLine,
  Swords,
  UserPen,
} from "lucide-preact";
import type { GameModule } from "../../table/game.ts";
import { isGm, isSeated } from "../../table/store.ts";
import { lazy } from "../../ui/loading/lazy.tsx";
import { Cover } from "./art/cover.tsx";
import { Token } from "./art/token.tsx";
import { Card, health, Summary, Vitals } from "./card.tsx";
import { Outlook } from "./critical-odds.tsx";
import { freePlay, pendingNarration } from "./story/free-play.ts";
import { directing, heroToRecast, slayerState, trainee } from "./state.ts";
import { posture } from "./posture.ts";
import { Tracker } from "./tracker/tracker.tsx";
import type { WarriorView } from "./wire.gen.ts";
import { landed, word } from "./wording.ts";

const Story = lazy(async () => (await import("./story/panel.tsx")).StoryPanel);
const Narrate = lazy(async () => (await import("./story/narrate.tsx")).Narrate);
const Opposition = lazy(async () => (await import("./opposition/opposition.tsx")).Opposition);
const BuildHero = lazy(async () => (await import("./characters/builder.tsx")).BuildHero);
const WriteVillain = lazy(async () => (await import("./characters/villain.tsx")).NewVillain);
const Sheet = lazy(async () => (await import("./characters/sheet.tsx")).SheetDialog);
const Training = lazy(async () => (await import("./characters/sheet.tsx")).TrainingDialog);
const NewRole = lazy(async () => (await import("./characters/sheet.tsx")).RoleDialog);
const Direct = lazy(async () => (await import("./story/direction.tsx")).DirectionDialog);
const Stages = lazy(async () => (await import("./story/stages.tsx")).Stages);

const FRAMING = [
  "slayer.ask.opening",
  "slayer.ask.frame",
  "slayer.ask.place",
  "slayer.ask.detail",
  "slayer.ask.is_set",
];
const gm = () => isGm.value;
const opposition = { label: "slayer.tool.opposition", icon: Swords, Dialog: Opposition, when: gm };

export default {
  Cover,
  Token,
  posture,
  Summary,
  Card,
  Vitals,
  Sheet,
  Tracker,
  Outlook,
  word,
  landed,
  health,
  era: "ancient",
  beginsFight: (option) => ["fight", "retake"].includes(option),
  isCrowd: ({ details }) => details.members > 0,
  freePlay,
  pending: pendingNarration,
  promptTools: ({ who, topic }) =>
    !who && FRAMING.includes(topic.code)
      ? [{ label: "slayer.tool.stage", icon: Landmark, Dialog: Stages }]
      : [],
  recap: {
    scenes: ["slayer.scene", "slayer.scene_by"],
    facts: [
      "slayer.complication",
      "slayer.simplification",
      "slayer.colour",
      "slayer.decrees",
      "slayer.but",
    ],
    stands: ({ facts }) =>
      !!facts.text &&
      slayerState.value.facts.some(({ text, but }) => [text, but].includes(`${facts.text}`)),
  },
  origin: ({ npc }) => npc ? "npc" : "hero",
  panels: [{ label: "slayer.tool.story", Content: Story }],
  actions: [
    { label: "slayer.tool.narrate", icon: Feather, Dialog: Narrate, when: () => isSeated.value },
    { label: "slayer.tool.train", icon: Dumbbell, Dialog: Training, when: () => !!trainee.value },
    { label: "slayer.tool.role", icon: Drama, Dialog: NewRole, when: () => !!heroToRecast.value },
    {
      label: "slayer.tool.direct",
      icon: Clapperboard,
      Dialog: Direct,
      when: () => directing.value,
    },
    opposition,
  ],
  makers: [
    { label: "slayer.tool.build", icon: UserPen, Dialog: BuildHero },
    { label: "slayer.tool.villain", icon: PenLine, Dialog: WriteVillain, when: gm },
    opposition,
  ],
} satisfies GameModule<WarriorView>;
