/** Building a hero: the Actor, then the Role. The draft outlives the dialog and a reload. */
import { ChevronRight } from "lucide-preact";
import { useArriving } from "../../../table/fighters/offer.tsx";
import { say } from "../../../table/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, useCloseDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { boundTo, TextField } from "../../../ui/forms/fields.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import { Combos, SuggestCombos, suggestedCombos } from "./combos.tsx";
import { DraftDesigns } from "./designs.tsx";
import { blank, type Editing, tidied, useEditing, type Writing } from "./editing.ts";
import { Renaming } from "./moves.tsx";
import { Attributes, Looks, Techniques } from "./ratings.tsx";
import { Role } from "./role.tsx";
import { SubmitSheet } from "./submit.tsx";

const STEPS = ["actor", "techniques", "moves", "combos", "role"] as const;

function Budget({ topic, left }: { topic: string; left: number }) {
  return (
    <p class="notice sl-budget" role="status">
      <b class="sl-seal">{left}</b> {t(`slayer.build.${left < 0 ? "over" : topic}`)}
    </p>
  );
}

function BuilderPage(
  { step, draft, set, ...editing }: Editing & Writing & { step: typeof STEPS[number] },
) {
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
            {...boundTo(sheet, "actor", change)}
          />
        </div>
      );
    case "techniques":
      return (
        <div class="stack">
          <Budget topic="technique_points" left={study.technique_points} />
          <Techniques {...editing} high={4} priced />
          <DraftDesigns {...editing} />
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
          <Role draft={draft} set={set} />
        </div>
      );
  }
}

export function BuildHero() {
  const close = useCloseDialog();
  const [draft, set, forget] = useDraft({ ...blank(3), step: STEPS[0] as string }, "slayer.hero");
  const editing = useEditing({ draft, set });
  const { name, sheet } = draft;
  const next = STEPS[STEPS.findIndex((step) => step === draft.step) + 1];
  const done = () => {
    forget();
    close();
  };
  const open = (step: string) => {
    // Whoever passes over the combos gets a legal set, and not three complaints on the last page.
    if (editing && step === "role") {
      const suggested = suggestedCombos(editing);
      editing.change({
        combos: sheet.combos.map((own, index) => own.length ? own : suggested[index]),
      });
    }
    set({ step });
  };
  const { tick, terms } = useArriving();
  const footer = next
    ? (
      <Button tone="primary" icon={ChevronRight} disabled={!editing} onClick={() => open(next)}>
        {t("slayer.build.next", { step: t(`slayer.step.${next}`) })}
      </Button>
    )
    : (
      <SubmitSheet
        intent={{ kind: "build_hero", name, sheet: tidied(sheet), ...terms }}
        label={t("slayer.build.done")}
        onDone={done}
      />
    );
  return (
    <Dialog title={t("slayer.tool.build")} wide footer={footer}>
      {editing && (
        <Tabs
          label={t("slayer.tool.build")}
          selected={draft.step}
          onSelect={open}
          tabs={STEPS.map((step) => ({
            id: step,
            label: t(`slayer.step.${step}`),
            content: <BuilderPage step={step} draft={draft} set={set} {...editing} />,
          }))}
        />
      )}
      {!next && tick}
    </Dialog>
  );
}
