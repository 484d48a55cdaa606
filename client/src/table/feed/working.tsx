/** The dice and sums behind a card. A GM can pin any of them from here. */
import { Pin } from "lucide-preact";
import type { EventView, Working } from "../../net/wire.gen.ts";
import { IconButton } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { Die } from "../../ui/display/die.tsx";
import { lazy } from "../../ui/loading/lazy.tsx";
import { Term } from "../../ui/display/term.tsx";
import { has, signed, t } from "../../ui/text.ts";
import { game } from "../game.ts";
import { help } from "../labels.ts";
import { isGm, table } from "../store.ts";
import { translatedName } from "../translated-names.ts";
import { isNamed, Name } from "./wording.tsx";

const PinDialog = lazy(async () => (await import("../gm/pin.tsx")).PinDialog);

/** A die or total is named by its key's last segment, and a part by its own name. */
function codeOf(name: string, ...prefixes: string[]): string {
  const bare = name.split("/").at(-1)!.replace(/(#\d+)+$/, "");
  const codes = prefixes.map((prefix) => `${table.value.game}.${prefix}.${bare}`);
  return codes.find(has) ?? codes[0];
}

function Word({ code }: { code: string }) {
  return <Term help={help({ code })}>{t(code)}</Term>;
}

function Sum({ parts, value }: Working) {
  const terms = Object.entries(parts ?? {}).map(([name, amount], index) => (
    <span key={name}>
      {amount < 0 ? " − " : index > 0 && " + "}
      <Word code={codeOf(name, "part", "working")} /> {Math.abs(amount)}
    </span>
  ));
  return (
    <>
      {terms}
      {terms.length > 0 && " = "}
      <b>{value < 0 ? signed(value) : value}</b>
    </>
  );
}

function DieOrSum({ event, working }: { event: EventView; working: Working }) {
  const code = codeOf(working.key, "working", "part");
  const pin = () =>
    openDialog(<PinDialog action={event.action ?? null} working={working} name={t(code)} />);
  return (
    <li>
      <span class="grow">
        <b>
          <Word code={code} />:
        </b>{" "}
        {working.sides ? <Die sides={working.sides} value={working.value} /> : <Sum {...working} />}
        {working.pinned && (
          <span class="chip">
            <Pin /> {t("feed.pinned")}
          </span>
        )}
      </span>
      {isGm.value && (
        <IconButton small icon={Pin} label={t("feed.pin", { name: t(code) })} onClick={pin} />
      )}
    </li>
  );
}

/** One event's dice and sums, under the name of whoever they are about. */
function EventWorking({ event }: { event: EventView }) {
  const { who = event.facts.who, what } = game.value.caption?.(event) ?? {};
  return (
    <li class="steps">
      {isNamed(who) && <Name {...who} />} {what && <span class="muted">{what}</span>}
      <ul>
        {event.working!.map((working) => (
          <DieOrSum key={working.key} event={event} working={working} />
        ))}
      </ul>
    </li>
  );
}

export function Workings({ events }: { events: EventView[] }) {
  const cited = new Set(events.flatMap(({ facts }) => facts.section ?? []));
  const sections = [...cited].map((title) => translatedName("section", `${title}`));
  return (
    <ul class="working">
      {events.map((event, index) => event.working && <EventWorking key={index} event={event} />)}
      {sections.length > 0 && (
        <li class="muted">
          {t("feed.section", { count: sections.length, sections: sections.join(", ") })}
        </li>
      )}
    </ul>
  );
}
