import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Adventure, requestJson, type ServerInfo } from "../net/http.ts";
import { attempt } from "../net/refusal.ts";
import { ShareOnline } from "../share/share-online.tsx";
import { Appearance } from "../ui/saved/appearance.tsx";
import { assets } from "../ui/loading/assets.ts";
import { Button } from "../ui/button.tsx";
import { language } from "../ui/loading/catalogue.ts";
import { bound, TextField } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { rich, t } from "../ui/text.ts";
import { Adventures } from "./adventures.tsx";
import { account, lockedOut, tables, unlock, unlockFromLink } from "./hosting.ts";
import { Organisers } from "./organisers.tsx";
import { type GameSummary, loadGameSummary, Poster } from "./posters.tsx";
import { Tables } from "./tables.tsx";

function Unlock() {
  const typed = useSignal("");
  // People paste the whole start-up link as often as the key alone.
  const submit = () => attempt(unlock(typed.value.trim().replace(/^.*#(host|organiser)=/, "")));
  return (
    <Form class="card stack unlock" onSubmit={submit}>
      <h2>{t("home.hosting")}</h2>
      {lockedOut.value && <p class="notice" role="alert">{lockedOut.value.message}</p>}
      <TextField
        label={t("home.host_key")}
        hint={rich("home.host_hint", { command: <code>turnbuckle serve</code> })}
        {...bound(typed)}
        required
      />
      <Button tone="primary" type="submit">{t("home.unlock")}</Button>
      <p class="muted">{t("home.guest_hint")}</p>
    </Form>
  );
}

export function Home() {
  const games = useSignal<GameSummary[]>([]);
  const adventures = useSignal<Adventure[]>([]);
  const checked = useSignal(false);
  const loadGames = async () => {
    const server = await requestJson<ServerInfo>(`api/server?language=${language.value}`, "");
    games.value = await Promise.all(server.games.map(loadGameSummary));
    adventures.value = server.adventures;
  };
  useEffect(() => void unlockFromLink().then(() => checked.value = true), []);
  useSignalEffect(() => void (language.value && attempt(loadGames())));
  const isHost = account.value?.role === "host";
  const returning = !!tables.value?.length;
  const listing = tables.value && <Tables tables={tables.value} games={games.value} />;
  return (
    <div class="home">
      <header class="marquee">
        <img src={assets["icon.svg"]} alt="" />
        <h1>{t("app.name")}</h1>
        <p>{t("home.tagline")}</p>
      </header>
      <main class="stack">
        {isHost && <ShareOnline />}
        {!tables.value && lockedOut.value && <Unlock />}
        {returning && listing}
        <div class="grid posters">
          {games.value.map((summary) => (
            <Poster key={summary.id} summary={summary} hosting={!!tables.value} />
          ))}
        </div>
        {tables.value && <Adventures adventures={adventures.value} games={games.value} />}
        {!returning && listing}
        {isHost && <Organisers />}
        {checked.value && !tables.value && !lockedOut.value && <Unlock />}
      </main>
      <footer class="row">
        <Appearance />
        <a href="assets/licences.txt">{t("home.licences")}</a>
      </footer>
    </div>
  );
}
