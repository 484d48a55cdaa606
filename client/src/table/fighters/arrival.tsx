/** Bringing fighters in: on which side, how many, and how much of them the players see. */
import { CheckField, IntegerField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { send } from "../session/requests.ts";
import { privateScene } from "../open-scene.ts";
import { ownerOf, roster, sides } from "../store.ts";
import { OfferField } from "./offer.tsx";
import { SideField } from "./side-field.tsx";

export interface Arrival {
  side: string;
  count: number;
  hidden: boolean;
  secret: boolean;
  /** Left out where only the GM's own villains are added. */
  offered?: boolean;
}

export const ONE_IN_THE_OPEN: Arrival = { side: "", count: 1, hidden: false, secret: false };

/** The side that the GM already runs, so that opponents do not start a third by accident. */
export function opposingSide(usual: string): string {
  const played = roster.value.filter(({ id }) => ownerOf(id)).map(({ side }) => side);
  const others = sides.value.slice(1).filter((side) => !played.includes(side));
  return sides.value.includes(usual) && !played.includes(usual) ? usual : others[0] ?? usual;
}

/** `name` is for the toast. With no side, each goes to its usual one. */
export async function addReadyMade(template: string, name: string, arrival: Arrival) {
  const terms = { ...arrival, side: arrival.side.trim() || undefined, scene: privateScene.value };
  const added = await send({ kind: "add_fighter", template, ...terms });
  if (added) toast(t("add.added", { name }));
  return added;
}

interface Props {
  arrival: Arrival;
  onChange: (change: Partial<Arrival>) => void;
  most?: number;
  /** What an empty side means. */
  placeholder?: string;
}

export function ArrivalFields({ arrival, onChange, most = 200, placeholder }: Props) {
  const { side, count } = arrival;
  return (
    <>
      <SideField value={side} placeholder={placeholder} onChange={(side) => onChange({ side })} />
      <div class="row arrival">
        <IntegerField
          label={t("add.count")}
          value={count}
          min={1}
          max={most}
          onChange={(count) => onChange({ count })}
        />
        {(["hidden", "secret"] as const).map((flag) => (
          <CheckField
            key={flag}
            label={t(`manage.${flag}`)}
            hint={t(`term.fighter.${flag}`)}
            value={arrival[flag]}
            onChange={(on) => onChange({ [flag]: on })}
          />
        ))}
        {arrival.offered !== undefined && (
          <OfferField
            value={arrival.offered}
            onChange={(offered) => onChange({ offered })}
          />
        )}
      </div>
    </>
  );
}
