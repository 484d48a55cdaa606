/** The GM calls for a check. */
import { Dices, EyeOff } from "lucide-preact";
import type { Summons } from "../../../../net/requests.gen.ts";
import { Portrait } from "../../../../table/fighters/portrait.tsx";
import { sendAndClose, useQuery } from "../../../../table/session/requests.ts";
import { fighters, prompts, table } from "../../../../table/store.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { ChecksField } from "../../../../ui/forms/checks-field.tsx";
import { useDialogDraft } from "../../../../ui/forms/draft.ts";
import { boundTo, ChoiceField, TextField } from "../../../../ui/forms/fields.tsx";
import { percent, t } from "../../../../ui/text.ts";
import { inScene } from "../../gm/in-scene.ts";
import { choicesOf, words } from "../terms.ts";
import {
  AbilityFields,
  type CheckValues,
  Ladders,
  needsOther,
  OtherFields,
} from "./check-fields.tsx";

const FIRST: CheckValues = {
  task: "plain",
  fighters: [],
  ability: "wits",
  subject: "",
  pace: "active",
  factors: {},
  modifier: 0,
  other: "",
  other_ability: "",
  other_pace: "active",
  note: "",
};

function Odds({ check }: { check: Summons }) {
  const question = { kind: "preview_check" as const, summons: { ...check, note: "" } };
  const prospects = useQuery(question)?.prospects ?? [];
  const { odds } = table.value;
  const lines = prospects.map(({ fighter, chance, untrained }) =>
    words(untrained ? "check.odds.untrained" : "check.odds", {
      name: fighters.value[fighter]?.name,
      odds: percent(odds[Math.max(0, Math.min(chance, odds.length - 1))] / 100),
    })
  );
  return <>{[...new Set(lines)].join(" · ")}</>;
}

export function CallCheck() {
  const book = useQuery({ kind: "tasks" });
  const [draft, set] = useDialogDraft(FIRST, "check");
  if (!book) return null;
  const task = book.tasks[draft.task];
  // A draft may name someone from a scene that has since been left.
  const here = (id: string) => inScene.value.some((each) => each.id === id);
  const check = {
    ...draft,
    fighters: draft.fighters.filter(here),
    subject: draft.subject.trim() || null,
    other: here(draft.other) && !draft.fighters.includes(draft.other) ? draft.other : null,
    other_ability: draft.other_ability || null,
  };
  const ready = check.fighters.length > 0 && (!!check.other || !needsOther(task));
  const call = (secret: boolean) => ({
    kind: "call_check" as const,
    summons: { ...check, secret },
  });
  const waiting = prompts.value.some(({ aside, who }) => aside && who);
  const footer = (
    <>
      <p class="career-purse" role="status">
        {ready ? <Odds check={check} /> : words("check.incomplete")}
      </p>
      <Button icon={EyeOff} disabled={!ready} onClick={() => sendAndClose(call(true))}>
        {words("check.secret")}
      </Button>
      <Button
        tone="primary"
        icon={Dices}
        disabled={!ready}
        onClick={() => sendAndClose(call(false))}
      >
        {words("check.open")}
      </Button>
    </>
  );
  const fields = { check: draft, task, set };
  return (
    <Dialog title={t("luchador.tool.check")} wide footer={footer}>
      {waiting && (
        <div class="notice row">
          <span class="grow">{words("check.waiting")}</span>
          <Button onClick={() => sendAndClose({ kind: "withdraw_checks" })}>
            {words("check.withdraw")}
          </Button>
        </div>
      )}
      <ChecksField
        chips
        class="lucha-who"
        label={words("check.who")}
        choices={inScene.value.map((each) => ({
          value: each.id,
          label: each.name,
          art: <Portrait fighter={each} />,
        }))}
        {...boundTo(draft, "fighters", set)}
      />
      <div class="career-tasks">
        <ChoiceField
          label={words("check.task")}
          hint={words(`task.${draft.task}`)}
          value={draft.task}
          choices={choicesOf(Object.keys(book.tasks), "task")}
          onChange={(task) => set({ task, pace: book.tasks[task].pace, factors: {}, subject: "" })}
        />
      </div>
      <AbilityFields {...fields} />
      <OtherFields {...fields} />
      <Ladders {...fields} factors={book.factors} />
      <TextField label={words("check.note")} {...boundTo(draft, "note", set)} maxLength={200} />
    </Dialog>
  );
}
