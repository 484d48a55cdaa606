import {
  ArrowLeft,
  Crown,
  Dumbbell,
  Eye,
  Menu as MenuIcon,
  Pause,
  Redo2,
  Settings,
  Undo2,
  UserPlus,
  Users,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { BroadcastButton } from "../../broadcast/entries.tsx";
import { wayBack } from "../../guide/practice-links.ts";
import { assets } from "../../ui/loading/assets.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { RecordsButton } from "../careers/entries.tsx";
import { send } from "../session/requests.ts";
import { JournalButton } from "../pages/entries.tsx";
import { openInvite } from "../people/nudge.tsx";
import { MuteButton } from "../sound/entries.tsx";
import { control, isGm, me, presence, previewed, table, undoable } from "../store.ts";
import { desktop } from "./widths.ts";

const People = lazy(async () => (await import("../people/people.tsx")).PeopleDialog);
const Options = lazy(async () => (await import("./options.tsx")).OptionsDialog, ["lazy", "sound"]);
const GmTools = lazy(async () => (await import("../gm/tools.tsx")).GmTools);
const Practice = lazy(async () => (await import("../../guide/practice.tsx")).PracticeDialog);

export function mayPractise(): boolean {
  return !!me.value.seat && !table.value.practice && !previewed.value;
}

export function openPractice(): void {
  openDialog(<Practice />);
}

export function openOptions(): void {
  openDialog(<Options />);
}

function GmButtons() {
  return (
    <>
      <Button
        tone="quiet"
        icon={Crown}
        aria-keyshortcuts="G"
        onClick={() => openDialog(<GmTools />)}
      >
        <span class="roomy-text">{t("table.tools")}</span>
      </Button>
      <IconButton
        icon={Undo2}
        label={t("table.undo")}
        aria-keyshortcuts="U"
        disabled={!undoable.value.undo}
        onClick={() => send({ kind: "undo" })}
      />
    </>
  );
}

function GmMenuButtons() {
  const { paused } = control.value;
  return (
    <>
      <IconButton
        icon={Redo2}
        label={t("table.redo")}
        aria-keyshortcuts="R"
        disabled={!undoable.value.redo}
        onClick={() => send({ kind: "redo" })}
      />
      <IconButton
        icon={Pause}
        label={t("table.pause")}
        aria-pressed={paused}
        onClick={() => send({ kind: "pause", paused: !paused })}
      />
      <Button tone="quiet" icon={UserPlus} onClick={openInvite}>{t("invite.open")}</Button>
    </>
  );
}

function Attendance() {
  const { seats, spectators } = presence.value;
  return (
    <Button tone="quiet" icon={Users} onClick={() => openDialog(<People />)}>
      <span class="unseen">{t("table.people")}</span> {seats.length}
      {spectators > 0 && (
        <span>
          <Eye /> <span class="unseen">{t("table.watching")}</span> {spectators}
        </span>
      )}
    </Button>
  );
}

function WayHome() {
  const back = wayBack(table.value.id);
  if (!back) {
    return (
      <a href="./">
        <img src={assets["icon.svg"]} alt={t("table.home")} />
      </a>
    );
  }
  return (
    <a href={back} class="button quiet">
      <ArrowLeft /> <span class="roomy-text">{t("practice.back")}</span>
    </a>
  );
}

/** Its buttons are in the bar where there is room for them, and otherwise behind one button. */
function Menu({ children }: { children: ComponentChildren }) {
  const id = useId();
  if (desktop.value) return <div class="bar-menu">{children}</div>;
  return (
    <>
      <IconButton icon={MenuIcon} label={t("table.menu")} popovertarget={id} />
      <div
        id={id}
        class="bar-menu"
        popover="auto"
        onClickCapture={({ currentTarget }) => currentTarget.togglePopover(false)}
      >
        {children}
      </div>
    </>
  );
}

export function Header() {
  return (
    <header class="bar">
      <WayHome />
      <h1>{table.value.name}</h1>
      <JournalButton />
      <MuteButton />
      {isGm.value && <GmButtons />}
      <Menu>
        {isGm.value && <GmMenuButtons />}
        {!isGm.value && mayPractise() && (
          <Button tone="quiet" icon={Dumbbell} onClick={openPractice}>{t("practice.open")}</Button>
        )}
        <RecordsButton />
        <BroadcastButton />
        <Attendance />
        <IconButton
          icon={Settings}
          label={t("table.options")}
          aria-keyshortcuts="?"
          onClick={openOptions}
        />
      </Menu>
    </header>
  );
}
