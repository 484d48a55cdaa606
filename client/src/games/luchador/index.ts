import type { GameModule } from "../../table/game.ts";
import { caution, meanwhile } from "./advice.ts";
import * as campaign from "./campaign/entries.ts";
import { Card, health, Summary } from "./card.tsx";
import { champion } from "./champion.ts";
import { Cover } from "./cover.tsx";
import { bestiary, gmCalls } from "./gm/entries.ts";
import { posture } from "./posture.ts";
import { Sheet } from "./sheet.tsx";
import { Token } from "./token.tsx";
import { Tracker } from "./tracker.tsx";
import type { LuchadorDetails } from "./wire.gen.ts";
import { caption, landed, word } from "./wording.ts";

const luchador: GameModule<LuchadorDetails> = {
  Cover,
  Token,
  posture,
  Summary,
  Card,
  Vitals: Card,
  Tracker,
  origin: ({ details }) => details.block,
  Sheet,
  word: (event) => campaign.word(event) ?? word(event),
  caption,
  landed,
  health,
  champion,
  caution,
  meanwhile,
  era: "modern",
  beginsFight: () => true,
  unfinished: campaign.unfinished,
  makers: [bestiary, ...campaign.makers],
  tools: [gmCalls, bestiary, ...campaign.tools],
  actions: [gmCalls, ...campaign.actions],
};

export default luchador;
