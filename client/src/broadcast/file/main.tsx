/** The script in a downloaded replay. It is bundled apart from the client, as one piece. */
import { render } from "preact";
import { assets, loadStylesheet } from "../../ui/loading/assets.ts";
import { Dialogs } from "../../ui/dialog.tsx";
import "../../ui/saved/preferences.ts";
import { fileIn } from "../replay/recording.ts";
import { cue, ReplayPage } from "../replay/replay-page.tsx";
import type { Packed } from "./pack.ts";

const packed: Packed = JSON.parse(document.getElementById("packed")!.textContent!);
Object.assign(assets, packed.assets);
await loadStylesheet("core");
const player = await cue(packed.recording, (id) => fileIn(packed.tracks, id));
render(
  <>
    <ReplayPage player={player} />
    <Dialogs />
  </>,
  document.body,
);
