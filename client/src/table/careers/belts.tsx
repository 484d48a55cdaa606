/** Each belt, with its holders and its lineage. */
import { Hand, Pencil, Plus } from "lucide-preact";
import type { BeltView, Careers, ReignView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { list, t } from "../../ui/text.ts";
import { isGm } from "../store.ts";
import { fighterName } from "../translated-names.ts";
import { Belt } from "./belt.tsx";
import { BeltDialog, HandoverDialog } from "./belt-dialogs.tsx";
import { Latest } from "./latest.tsx";
import { ReplayButton } from "./replay-button.tsx";
import { belts } from "./state.ts";
import { day, dotted, fightName } from "./words.ts";

function holdersOf(reign?: ReignView): string {
  const names = reign?.holders.map(({ name }) => name ? fighterName(name) : t("belts.unknown"));
  return names?.length ? list(names) : t("belts.vacant");
}

function defences(reign?: ReignView): string | false {
  return !!reign?.holders.length && t("belts.defences", { count: reign.defences.length });
}

function Reign({ reign, careers }: { reign: ReignView; careers: Careers }) {
  const fight = careers.fights.find(({ number }) => number === reign.fight);
  const how = fight ? fightName(fight) : reign.holders.length > 0 && t("belts.given");
  return (
    <li>
      <p class="grow">
        <b dir="auto">{holdersOf(reign)}</b>
        <small>{dotted(how, day(reign.since), defences(reign))}</small>
      </p>
      <ReplayButton fight={fight} />
    </li>
  );
}

function BeltCard({ belt, careers }: { belt: BeltView; careers: Careers }) {
  const reigns = careers.lineages[belt.id] ?? [];
  const handOver = () => openDialog(<HandoverDialog belt={belt} careers={careers} />);
  return (
    <li class="card belt-card">
      <div class="belt-case">
        <Belt look={belt.look} />
        <h3 dir="auto">{belt.name}</h3>
        <b dir="auto">{holdersOf(reigns.at(-1))}</b>
        <small>{dotted(belt.team && t("belts.team"), defences(reigns.at(-1)))}</small>
      </div>
      {isGm.value && (
        <div class="row">
          <Button small icon={Hand} onClick={handOver}>{t("belts.hand_over")}</Button>
          <Button small icon={Pencil} onClick={() => openDialog(<BeltDialog belt={belt} />)}>
            {t("belts.edit")}
          </Button>
        </div>
      )}
      {reigns.length > 0 && <h4>{t("belts.lineage")}</h4>}
      <Latest items={reigns}>
        {(reign) => <Reign key={reigns.indexOf(reign)} reign={reign} careers={careers} />}
      </Latest>
    </li>
  );
}

export function Belts({ careers }: { careers: Careers }) {
  return (
    <div class="stack">
      {isGm.value && (
        <div>
          <Button icon={Plus} onClick={() => openDialog(<BeltDialog />)}>{t("belts.new")}</Button>
        </div>
      )}
      {belts.value.length === 0 && <p class="empty">{t("belts.empty")}</p>}
      <ul class="belt-cards grid">
        {belts.value.map((belt) => <BeltCard key={belt.id} belt={belt} careers={careers} />)}
      </ul>
      {belts.value.length > 0 && <small class="muted">{t("belts.rules")}</small>}
    </div>
  );
}
