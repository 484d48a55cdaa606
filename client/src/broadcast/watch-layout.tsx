/** The screen that the live show and a replay share. */
import { useSignalEffect } from "@preact/signals";
import { Settings } from "lucide-preact";
import type { ComponentChild, ComponentChildren } from "preact";
import { Announcer } from "../table/layout/attention.tsx";
import { TableLayout } from "../table/layout/table-layout.tsx";
import { Feed } from "../table/feed/feed.tsx";
import { MuteButton, useSound } from "../table/sound/entries.tsx";
import { table } from "../table/store.ts";
import { assets } from "../ui/loading/assets.ts";
import { IconButton } from "../ui/button.tsx";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/loading/lazy.tsx";
import { t } from "../ui/text.ts";
import { Calls, Caption, Shout } from "./story/calls.tsx";
import { Summary } from "./story/summary.tsx";
import { nameTheTab } from "./story/words.ts";

const Appearance = lazy(async () => (await import("../ui/saved/appearance.tsx")).Appearance);
const MotionField = lazy(async () => (await import("../table/motion/level-field.tsx")).MotionField);
const VolumeFields = lazy(
  async () => (await import("../table/sound/volume-fields.tsx")).VolumeFields,
  ["sound"],
);

function openOptions(): void {
  openDialog(
    <Dialog title={t("table.options")}>
      <Appearance />
      <MotionField />
      <VolumeFields />
    </Dialog>,
  );
}

interface Props {
  /** Before the title: what kind of broadcast this is. */
  badge: ComponentChild;
  tools: ComponentChild;
  notices?: ComponentChild;
  greeting?: ComponentChild;
  /** Title cards over the picture. */
  cards: ComponentChild;
  /** The strip under the picture. */
  children: ComponentChildren;
}

export function WatchLayout({ badge, tools, notices, greeting, cards, children }: Props) {
  useSignalEffect(nameTheTab);
  useSound();
  const story = (
    <div class="pane stack" role="region" aria-label={t("show.story")} tabIndex={0}>
      <Summary />
    </div>
  );
  return (
    <div class="table studio">
      <header class="bar">
        <span class="roomy">
          <img src={assets["icon.svg"]} alt="" />
        </span>
        {badge}
        <h1>{table.value.name}</h1>
        {tools}
        <MuteButton />
        <IconButton icon={Settings} label={t("table.options")} onClick={openOptions} />
      </header>
      {notices}
      <TableLayout
        dock={<div class="studio-foot">{children}</div>}
        feed={<Feed After={Calls} />}
        panels={[{ id: "story", label: t("show.story"), content: story }]}
        greeting={greeting}
        overArena={
          <>
            <Caption />
            {cards}
            <Shout />
          </>
        }
      />
      <Announcer />
    </div>
  );
}
