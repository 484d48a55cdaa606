/** From a link to a seat: who the key says we are, a name if one is needed, and then the socket. */
import type { ComponentChild, ComponentType } from "preact";
import { isNewAt } from "../../guide/progress.ts";
import { requestJson, type Role, type TableInfo } from "../../net/http.ts";
import { Refusal } from "../../net/refusal.ts";
import { loadMessages } from "../../ui/loading/catalogue.ts";
import { loadPart } from "../../ui/loading/parts.ts";
import { stored } from "../../ui/saved/stored.ts";
import { Connection } from "./connection.ts";
import { HeldSeat } from "./held-seat.ts";
import { JoinRefused, JoinTable } from "./join.tsx";
import { enterGame } from "../game.ts";
import { connection } from "./requests.ts";

/** A role's link, or a link to one seat: a personal or a reissued one. */
type LinkKind = Role | "seat";

function describe(table: string, key: string): Promise<TableInfo> {
  return requestJson<TableInfo>(`api/tables/${encodeURIComponent(table)}`, key);
}

/** A link that has been replaced, or used once, still opens the seat that it gave this browser. */
async function identify(table: string, key: string) {
  const kind = stored<LinkKind | null>(`link:${table}:${key}`, null);
  const heldBy = (kind: LinkKind) => new HeldSeat(table, kind === "seat" ? key : kind);
  const known = kind.value && kind.value !== "spectator" ? heldBy(kind.value) : undefined;
  const secret = known?.token.value ?? known?.device.value;
  const byKey = () => describe(table, key);
  const info = await (secret ? describe(table, secret).catch(byKey) : byKey());
  kind.value ??= info.seated ? "seat" : info.role;
  return { info, kind: kind.value, held: heldBy(kind.value) };
}

/** The players' link then opens this seat too, unless it opens another in this browser. */
async function holdAsPlayer(table: string, token: string): Promise<void> {
  const held = new HeldSeat(table, "player").token;
  const revoked = ({ code }: Refusal) => code === "wrong_key";
  if (!held.peek() || await describe(table, held.peek()!).then(() => false, revoked)) {
    held.value = token;
  }
}

async function pageFor({ role, game }: TableInfo): Promise<ComponentType> {
  const entered = enterGame(game);
  if (role === "spectator") {
    const [show] = await Promise.all([import("../../broadcast/live/load-page.ts"), entered]);
    return show.loadSpectatorPage();
  }
  const [{ TablePage }] = await Promise.all([
    import("../layout/table-page.tsx"),
    loadPart("seat", game),
    entered,
  ]);
  return TablePage;
}

/** No game is known, so none has brought the words. */
async function refused(refusal: Refusal): Promise<ComponentChild> {
  await loadMessages("core");
  return <JoinRefused refusal={refusal} />;
}

export async function openTable(table: string, key: string): Promise<ComponentChild> {
  const link = await identify(table, key).catch((refusal: Refusal) => refusal);
  if (link instanceof Refusal) return refused(link);
  const { info, kind, held } = link;
  const Page = await pageFor(info);
  const join = (name: string) => {
    if (name) isNewAt(table).value = true;
    connection.value ??= new Connection({ table, key, name, held });
  };
  if (kind !== "player" || info.seated || held.token.value) join("");
  if (kind === "seat" && info.role === "player") {
    held.token.subscribe((token) => token && holdAsPlayer(table, token));
  }
  return <JoinTable info={info} linkKey={key} held={held} join={join} Page={Page} />;
}

/** A link without a key opens with the seat that this browser holds. */
export async function openReplay(table: string, id: string, key: string): Promise<ComponentChild> {
  const token = (role: Role) => new HeldSeat(table, role).token.value;
  const bearer = key || token("gm") || token("player");
  const { loadReplay } = await import("../../broadcast/replay/load-replay.tsx");
  return loadReplay(table, id, bearer ?? "").catch(refused);
}
