import { render } from "preact";
import { fragment } from "./net/links.ts";
import { openReplay, openTable } from "./table/session/open-link.tsx";
import { loadMessages } from "./ui/loading/catalogue.ts";
import "./ui/loading/chunks.ts";
import { Dialogs } from "./ui/dialog.tsx";
import { lazy } from "./ui/loading/lazy.tsx";
import "./ui/saved/preferences.ts";
import { guardPresses } from "./ui/input/presses.ts";
import { stored } from "./ui/saved/stored.ts";

const Home = lazy(async () => (await import("./home/home.tsx")).Home);

addEventListener("hashchange", () => location.reload());
guardPresses();

/** Not awaited at the top level: the files that it imports wait for this one to finish. */
async function start(): Promise<void> {
  const [table, replay] = [fragment.get("table"), fragment.get("replay")];
  const key = fragment.get("key") ?? "";
  if (!table) await loadMessages("core");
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
}

start();
