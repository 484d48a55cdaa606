/** The crowd as the table hears it. It shows only while there is noise. */
import { Flame, Megaphone } from "lucide-preact";
import type { FighterView } from "../../net/wire.gen.ts";
import { Portrait } from "../../table/fighters/portrait.tsx";
import { send } from "../../table/session/requests.ts";
import { isGm, presence, roster } from "../../table/store.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { commentator } from "../commentary.ts";
import { Gauge } from "./gauge.tsx";
import { hush, volumes } from "./volume.ts";

const MOST_FIGHTERS = 4;

function Reward({ fighter: { id, name } }: { fighter: FighterView }) {
  const { reward } = commentator.value;
  if (!reward || !isGm.value) return null;
  const give = async () => await send(reward(id)) && hush(id);
  return (
    <Button small icon={Flame} aria-label={t("show.reward.for", { name })} onClick={give}>
      {t("show.reward")}
    </Button>
  );
}

export function CrowdMeter() {
  const loudest = [...volumes.value]
    .sort(([, one], [, other]) => other.cheers + other.boos - one.cheers - one.boos)
    .slice(0, MOST_FIGHTERS);
  // In table order, so that rows do not swap under the GM's finger.
  const fighters = roster.value.filter(({ id }) => loudest.some(([loud]) => loud === id));
  if (!fighters.length) return null;
  return (
    <section class="crowd-meter" aria-label={t("show.crowd")}>
      <p class="display">
        <Megaphone /> {t("show.viewers", { count: presence.value.spectators })}
      </p>
      {fighters.map((fighter) => (
        <div key={fighter.id}>
          <Portrait fighter={fighter} />
          <div class="grow">
            <bdi>{fighter.name}</bdi>
            <Gauge fighter={fighter} />
          </div>
          <Reward fighter={fighter} />
        </div>
      ))}
    </section>
  );
}
