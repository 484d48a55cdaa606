/** The story so far: this scene, what waits for an answer, and every established fact. */
import { X } from "lucide-preact";
import { send } from "../../../table/session/requests.ts";
import { fighterName, translatedName } from "../../../table/translated-names.ts";
import { isGm, isSeated, me, shown } from "../../../table/store.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { t } from "../../../ui/text.ts";
import { slayerState } from "../state.ts";
import { UnitCount } from "../tracker/scene-status.tsx";
import type { Fact, Proposal } from "../wire.gen.ts";
import { Direction } from "./direction.tsx";
import { Points } from "./points.tsx";

function Byline({ kind, by, trait }: Pick<Fact, "kind" | "by" | "trait">) {
  const name = by === null ? t("slayer.overlord") : fighterName(by);
  const parts = [name, trait && translatedName(by, trait)].filter(Boolean);
  return (
    <small class="muted">
      <Term help={t(`slayer.priced.${kind}.help`)}>{t(`slayer.kind.${kind}`)}</Term> ·{" "}
      {parts.join(" · ")}
    </small>
  );
}

function Pending({ hero, reply, ...proposal }: Proposal) {
  return (
    <li class="sl-fact" data-pending>
      <div class="grow">
        <p dir="auto">{proposal.text || t("slayer.aloud")}</p>
        <Byline {...proposal} by={shown.value?.fighters[hero]?.name ?? ""} />
      </div>
      <span class="chip">{t(`slayer.board.${reply ?? "waiting"}`)}</span>
    </li>
  );
}

function Established(fact: Fact) {
  const proviso = fact.catch ? t("slayer.catch") : fact.but;
  const text = fact.text || t("slayer.aloud");
  const strike = () => send({ kind: "strike_fact", fact: fact.id });
  return (
    <li class="sl-fact" data-kind={fact.kind}>
      <div class="grow">
        <p dir="auto">{text}</p>
        {proviso && <p>{t("slayer.board.proviso", { text: proviso })}</p>}
        <Byline {...fact} />
      </div>
      {isGm.value && (
        <IconButton
          small
          icon={X}
          label={t("slayer.board.strike", { text })}
          onClick={strike}
        />
      )}
    </li>
  );
}

export function StoryPanel() {
  const { story, scene, act, place, stakes, setter, facts, proposals } = slayerState.value;
  const byScene = Map.groupBy(facts.toReversed(), (fact) => fact.scene);
  return (
    <div class="stack sl-board" tabIndex={0}>
      <div>
        <small class="muted">
          {t("slayer.board.where", { story, scene, act: t(`slayer.act.${act}`) })}
        </small>
        <h2 dir="auto">{place || t("slayer.board.no_place")}</h2>
        {stakes && <p>{t("slayer.scene_status.stakes", { stakes })}</p>}
        <p class="muted">
          <UnitCount />
        </p>
      </div>
      {(isGm.value || me.value.fighters.includes(setter ?? "")) && <Direction />}
      {isGm.value && <Points />}
      {proposals.length > 0 && (
        <ul>{proposals.map((each) => <Pending key={each.id} {...each} />)}</ul>
      )}
      {[...byScene].map(([number, told]) => (
        <div key={number}>
          <h3>{t("slayer.board.facts", { number })}</h3>
          <ul>{told.map((each) => <Established key={each.id} {...each} />)}</ul>
        </div>
      ))}
      {facts.length === 0 && (
        <p class="empty">
          {t(isSeated.value ? "slayer.board.empty_seated" : "slayer.board.empty")}
        </p>
      )}
    </div>
  );
}
