import { Flame } from "lucide-preact";
import { help, say } from "../../table/labels.ts";
import { control, fighters } from "../../table/store.ts";
import { Meter } from "../../ui/display/meter.tsx";
import { Term } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import type { Luchador } from "./token.tsx";
import type { Gauges } from "./wire.gen.ts";

const BANDS = 5;
const MOST_FLAMES = 7;
const WOUND_COLOURS = ["var(--good)", "var(--good)", "var(--side-4)", "var(--bad)", "var(--bad)"];

type Props = { fighter: Luchador };

function standing({ style, block, fame, true_name: name }: Luchador["details"]): string {
  if (!style) return t(block ? "luchador.summary.opponent" : "luchador.summary.stranger");
  const key = name ? "luchador.summary.alias" : "luchador.summary";
  return t(key, { style: t(`luchador.style.${style}`), fame, name });
}

/** A luchador's temperament matters only while the bot plays them. */
export function Summary({ fighter: { id, details } }: Props) {
  const { style, temperament } = details;
  const shown = temperament && (!style || control.value.autopilot.includes(id));
  return <>{standing(details)}{shown && ` · ${t(`luchador.value.temperament.${temperament}`)}`}</>;
}

/** A secret sheet shows only its band of wounds. */
export function health({ details: { gauges, wounds, out } }: Luchador): number {
  if (out === "dead") return 0;
  if (gauges?.full_vitality) return Math.max(0, gauges.vitality / gauges.full_vitality);
  return 1 - (wounds ?? 0) / BANDS;
}

/** Full vitality is not "unharmed" in someone who is injured or drained. */
function bandOf({ wounds, gauges, conditions, out }: Luchador["details"]): string | undefined {
  const harmed = gauges?.injury || conditions.includes("drained") || out === "debilitated";
  return wounds === null || (!wounds && harmed) ? undefined : t(`luchador.wounds.${wounds}`);
}

function Chip({ code, tone, ...params }: { code: string; tone?: string; [name: string]: unknown }) {
  const words = params as Record<string, string | number>;
  return (
    <span class="chip" data-tone={tone}>
      <Term help={help({ code })}>{t(code, words)}</Term>
    </span>
  );
}

function Meters({ gauges, details }: { gauges: Gauges; details: Luchador["details"] }) {
  const { wounds } = details;
  return (
    <>
      {wounds === null
        ? (
          <Meter
            label={t("luchador.card.decay")}
            term="decay"
            value={gauges.injury}
            max={gauges.most_injury}
            colour="var(--bad)"
          />
        )
        : (
          <Meter
            label={bandOf(details) ?? t("luchador.card.vitality")}
            term="vitality"
            value={gauges.vitality}
            max={gauges.full_vitality}
            segments={BANDS}
            colour={WOUND_COLOURS[wounds]}
          />
        )}
      <Meter
        label={t("luchador.card.fatigue")}
        term="fatigue"
        value={gauges.fatigue}
        max={gauges.full_fatigue}
        segments={Math.max(1, gauges.full_fatigue)}
        colour="var(--side-0)"
      />
      {gauges.heat !== null && <Heat heat={gauges.heat} />}
    </>
  );
}

function Heat({ heat }: { heat: number }) {
  return (
    <div class="meter lucha-heat">
      <Term name="heat">{t("luchador.card.heat")}</Term>
      <span aria-hidden="true">
        {Array.from({ length: Math.min(heat, MOST_FLAMES) }, (_, index) => <Flame key={index} />)}
      </span>
      <b>{heat}</b>
    </div>
  );
}

/** The referee's count against this fighter, if someone has them pinned. */
function countAgainst(id: string): number | null {
  const all = Object.values(fighters.value) as Luchador[];
  return all.find(({ details }) => details.holding === id)?.details.count ?? null;
}

function Condition({ id, name }: { id: string; name: string }) {
  const count = name === "grabbed" ? countAgainst(id) : null;
  const code = count === null ? `luchador.condition.${name}` : "luchador.card.pinned";
  return <Chip code={code} count={count} tone="loud" />;
}

function Conditions({ fighter: { id, details, fallen, sidelined } }: Props) {
  const { out, conditions, holding, count, weapon, gauges, wounds, flair } = details;
  const victim = holding && fighters.value[holding]?.name;
  const band = out !== "dead" && bandOf(details);
  const grip = count === null ? "luchador.card.holding" : "luchador.card.pinning";
  return (
    <div class="marks">
      {fallen && <Chip code={`luchador.value.out.${out}`} tone="bad" />}
      {sidelined && <Chip code="luchador.card.sidelined" />}
      {!gauges && band && (
        <span class="chip">
          <Term name="vitality">{band}</Term>
        </span>
      )}
      {!!gauges?.injury && wounds !== null && (
        <Chip code="luchador.card.injury" count={gauges.injury} tone="bad" />
      )}
      {!!gauges?.essence && <Chip code="luchador.cost.essence" count={gauges.essence} />}
      {victim && <Chip code={grip} name={victim} tone="loud" />}
      {conditions.map((each) => <Condition key={each} id={id} name={each} />)}
      {weapon && <span class="chip">{typeof weapon === "string" ? weapon : say(weapon)}</span>}
      {!!flair && <Chip code={`luchador.card.${flair > 0 ? "vivid" : "flat"}`} />}
    </div>
  );
}

export function Card({ fighter }: Props) {
  const { details } = fighter;
  return (
    <div class="lucha-card">
      {details.gauges && details.out !== "dead" && (
        <Meters gauges={details.gauges} details={details} />
      )}
      <Conditions fighter={fighter} />
    </div>
  );
}
