/** The ways into the order controls, which are fetched when they are first needed. */
import { Flag, Hand } from "lucide-preact";
import { Button, IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import type { Fighter } from "../game.ts";
import { send } from "../session/requests.ts";
import { fighters } from "../store.ts";
import { orders, orderWords, squadOf, takesOrders } from "./state.ts";

const OrderDialog = lazy(async () => (await import("./dialog.tsx")).OrderDialog, [
  "lazy",
  "orders",
]);
const Arrows = lazy(async () => (await import("./arrows.tsx")).Arrows, ["orders"]);

export function OrderArrows({ scene }: { scene: string }) {
  return Object.keys(orders.value).length ? <Arrows scene={scene} /> : null;
}

function able(ids: readonly string[]): string[] {
  return ids.filter((id) => fighters.value[id] && takesOrders(fighters.value[id]));
}

/** With a `name` it is an icon alone. */
export function OrderButton({ ids, name }: { ids: readonly string[]; name?: string }) {
  const chosen = able(ids);
  const open = () => openDialog(<OrderDialog ids={chosen} />);
  if (!chosen.length) return null;
  return name
    ? <IconButton small icon={Flag} label={t("orders.for", { name })} onClick={open} />
    : <Button small icon={Flag} onClick={open}>{t("orders.open")}</Button>;
}

export function StepIn({ id }: { id: string }) {
  const order = orders.value[id];
  if (!order || !able([id]).length) return null;
  const on = !order.stepped_in;
  return (
    <Button
      small
      icon={on ? Hand : Flag}
      onClick={() => send({ kind: "step_in", fighters: [id], on })}
    >
      {t(on ? "orders.step_in" : "orders.step_out")}
    </Button>
  );
}

/** For the GM's prompt: the fighter's whole squad can be given an order instead of an answer. */
export function PromptOrders({ who }: { who: string }) {
  return orders.value[who] ? <StepIn id={who} /> : <OrderButton ids={squadOf(who) ?? [who]} />;
}

/** Each order that these fighters have, and how many have it if not all do. */
export function OrderChips({ members }: { members: Fighter[] }) {
  const standing = members.filter(takesOrders);
  const words = standing.flatMap(({ id }) => {
    const order = orders.value[id];
    return order ? [order.stepped_in ? t("orders.stepped_in") : orderWords(order)] : [];
  });
  return (
    <>
      {[...Map.groupBy(words, (each) => each)].map(([text, { length }]) => (
        <span key={text} class="chip order">
          <Flag aria-hidden="true" /> {text} {length < standing.length && `×${length}`}
        </span>
      ))}
    </>
  );
}
