/** Everyone's records, the fights and the belts. */
import type { Careers, CareerView } from "../../net/wire.gen.ts";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { Portrait } from "../fighters/portrait.tsx";
import { ownerOf } from "../store.ts";
import { fighterName } from "../translated-names.ts";
import { Belt } from "./belt.tsx";
import { Belts } from "./belts.tsx";
import { Fights } from "./fights.tsx";
import { Latest } from "./latest.tsx";
import { fighterOf, nameOf, RecordDialog } from "./record.tsx";
import { useCareers } from "./requests.ts";
import { belts, wornBy } from "./state.ts";
import { dotted, tallied } from "./words.ts";

function Standing({ career, careers }: { career: CareerView; careers: Careers }) {
  const [fighter, name] = [fighterOf(career, careers), nameOf(career, careers)];
  const role = career.actor && t("records.as", { name: fighter?.name ?? fighterName(career.name) });
  return (
    <li>
      <button
        type="button"
        class="card"
        onClick={() => openDialog(<RecordDialog id={career.career} name={name} />)}
      >
        {fighter && <Portrait fighter={fighter} />}
        <span class="grow">
          <b class="display" dir="auto">{name}</b>
          <small>{dotted(role, tallied(career.tally))}</small>
        </span>
        {fighter &&
          wornBy(fighter.id, belts.value).slice(0, 2).map(({ id, look }) => (
            <Belt key={id} look={look} />
          ))}
      </button>
    </li>
  );
}

/** The players' own come first, then whoever is still at the table, each by their wins. */
function Standings({ careers }: { careers: Careers }) {
  if (!careers.careers.length) return <p class="empty">{t("records.empty")}</p>;
  const nearness = new Map(careers.careers.map((career) => {
    const fighter = fighterOf(career, careers);
    return [career, !fighter ? 0 : ownerOf(fighter.id) ? 2 : 1];
  }));
  const lastToFirst = careers.careers.toReversed().sort((one, other) =>
    nearness.get(one)! - nearness.get(other)! || one.tally.won - other.tally.won
  );
  return (
    <div class="stack">
      <Latest items={lastToFirst} class="standings grid">
        {(career) => <Standing key={career.career} career={career} careers={careers} />}
      </Latest>
    </div>
  );
}

export function RecordsDialog() {
  const careers = useCareers();
  const tabs = careers && [
    { id: "fighters", label: t("table.fighters"), content: <Standings careers={careers} /> },
    { id: "fights", label: t("records.fights"), content: <Fights careers={careers} /> },
    ...careers.has_belts
      ? [{ id: "belts", label: t("belts.title"), content: <Belts careers={careers} /> }]
      : [],
  ];
  return (
    <Dialog title={t("records.title")} wide>
      {tabs && <Tabs label={t("records.title")} tabs={tabs} />}
    </Dialog>
  );
}
