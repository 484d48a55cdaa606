/** Building a hero: the Actor, then the Role. The draft outlives the dialog and a reload. */
import { useSignal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import { say } from "../../../table/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { closeDialog, Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { storedInTab } from "../../../ui/stored.ts";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import { Combos, SuggestCombos, suggestedCombos } from "./combos.tsx";
import { Designs } from "./designs.tsx";
import { blank, type Editing, tidied, useEditing } from "./draft.ts";
import { Renaming } from "./moves.tsx";
import { Attributes, Looks, Techniques } from "./ratings.tsx";
import { Role } from "./role.tsx";
import { SubmitSheet } from "./submit.tsx";

const STEPS = ["actor", "techniques", "moves", "combos", "role"] as const;
const draft = storedInTab("slayer.hero", blank(3));

function Budget({ topic, left }: { topic: string; left: number }) {
  return (
    <p class="notice sl-budget" role="status">
      <b class="sl-seal">{left}</b> {t(`slayer.build.${left < 0 ? "over" : topic}`)}
    </p>
  );
}

function Step({ step, ...editing }: Editing & { step: typeof STEPS[number] }) {
  const { sheet, study, change } = editing;
  switch (step) {
    case "actor":
      return (
        <div class="stack">
          <Budget topic="attribute_points" left={study.attribute_points} />
          <Attributes {...editing} high={4} />
          <Looks {...editing} />
          <TextField
            label={t("slayer.sheet.actor")}
            hint={t("slayer.sheet.actor_help")}
            maxLength={120}
            value={sheet.actor}
            onChange={(actor) => change({ actor })}
          />
        </div>
      );
    case "techniques":
      return (
        <div class="stack">
          <Budget topic="technique_points" left={study.technique_points} />
          <Techniques {...editing} high={4} priced />
          <Designs {...editing} />
        </div>
      );
    case "moves":
      return <Renaming {...editing} />;
    case "combos":
      return (
        <div class="stack">
          <Combos {...editing} />
          <SuggestCombos {...editing} />
          <p class="muted">{t("slayer.build.combos_later")}</p>
        </div>
      );
    case "role":
      return (
        <div class="stack">
          {study.faults.map((fault, index) => <p key={index} class="notice">{say(fault)}</p>)}
          <Role draft={draft} />
        </div>
      );
  }
}

export function BuildHero() {
  const editing = useEditing(draft);
  const at = useSignal<string>(STEPS[0]);
  const next = STEPS[STEPS.findIndex((step) => step === at.value) + 1];
  const { name, sheet } = draft.value;
  const done = () => {
    draft.value = blank(3);
    closeDialog();
  };
  const advance = () => {
    // Whoever passes over the combos gets a legal set, and not three complaints on the last page.
    if (editing && at.value === "combos") {
      const suggested = suggestedCombos(editing);
      editing.change({
        combos: sheet.combos.map((own, index) => own.length ? own : suggested[index]),
      });
    }
    at.value = next;
  };
  const footer = next
    ? (
      <Button tone="primary" icon={ChevronRight} onClick={advance}>
        {t("slayer.build.next", { step: t(`slayer.step.${next}`) })}
      </Button>
    )
    : (
      <SubmitSheet
        intent={{ kind: "build_hero", name, sheet: tidied(sheet) }}
        label={t("slayer.build.done")}
        onDone={done}
      />
    );
  return (
    <Dialog title={t("slayer.tool.build")} wide footer={footer}>
      {editing && (
        <Tabs
          label={t("slayer.tool.build")}
          selected={at.value}
          onSelect={(step) => at.value = step}
          tabs={STEPS.map((step) => ({
            id: step,
            label: t(`slayer.step.${step}`),
            content: <Step step={step} {...editing} />,
          }))}
        />
      )}
    </Dialog>
  );
}
