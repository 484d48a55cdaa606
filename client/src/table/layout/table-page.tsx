import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { LazyCrowdMeter } from "../../broadcast/entries.tsx";
import { Guide } from "../../guide/guide.tsx";
import { closeAllDialogs } from "../../ui/dialog.tsx";
import { keepFocus } from "../../ui/input/focus.ts";
import { Announcer, callAttention } from "./attention.tsx";
import { Banners } from "./banners.tsx";
import { TableLayout } from "./table-layout.tsx";
import { Dock } from "../dock/dock.tsx";
import { Feed } from "../feed/feed.tsx";
import { choosing, Picker } from "../fighters/picker.tsx";
import { hasSceneNotes, LazySceneNotes } from "../pages/entries.tsx";
import { Welcome } from "../history/entries.tsx";
import { useSound } from "../sound/entries.tsx";
import { isGm } from "../store.ts";
import { Header } from "./header.tsx";
import { Result } from "./result.tsx";
import { listenForShortcuts } from "./shortcuts.ts";

function SeatedBoard() {
  return (
    <TableLayout
      dock={<Dock />}
      feed={<Feed />}
      notes={hasSceneNotes.value && <LazySceneNotes />}
      greeting={<Welcome />}
      overTracker={<Result />}
      overArena={<LazyCrowdMeter />}
    />
  );
}

export function TablePage() {
  useSignalEffect(callAttention);
  useSound();
  // A GM's dialogs go when they are made a player, as a learner is when a friend arrives.
  useLayoutEffect(() => isGm.value ? closeAllDialogs : undefined, [isGm.value]);
  useEffect(listenForShortcuts, []);
  useLayoutEffect(() => keepFocus(".dock"), []);
  return (
    <div class="table">
      <Header />
      <Banners />
      <Guide />
      {choosing.value && <Welcome />}
      {choosing.value ? <Picker /> : <SeatedBoard />}
      <Announcer />
    </div>
  );
}
