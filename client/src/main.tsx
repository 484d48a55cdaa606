import { render } from "preact";
import { fragment } from "./net/links.ts";
import { openReplay, openTable } from "./table/admission.tsx";
import { loadMessages } from "./ui/catalogue.ts";
import "./ui/chunks.ts";
import { Dialogs } from "./ui/dialog.tsx";
import { lazy } from "./ui/lazy.tsx";
import "./ui/preferences.ts";
import { guardPresses } from "./ui/presses.ts";
import { stored } from "./ui/stored.ts";

const Home = lazy(async () => (await import("./home/home.tsx")).Home);

addEventListener("hashchange", () => location.reload());
guardPresses();

const [table, replay] = [fragment.get("table"), fragment.get("replay")];
const key = fragment.get("key") ?? "";
await loadMessages(["core"]);
const page = table
  ? await (replay ? openReplay(table, replay, key) : openTable(table, key))
  : <Home />;
render(
  <>
    {page}
    <Dialogs />
  </>,
  document.body,
);
if (table && stored("sharing", false).value) {
  (await import("./share/share-online.tsx")).watchTunnel();
}
