import { Dices } from "lucide-preact";
import { useArriving } from "../../../../table/fighters/offer.tsx";
import { send, useQuery } from "../../../../table/session/requests.ts";
import { fighters, plays, roster } from "../../../../table/store.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../ui/dialog.tsx";
import { useDraft } from "../../../../ui/forms/draft.ts";
import { TextField } from "../../../../ui/forms/fields.tsx";
import { Form } from "../../../../ui/forms/form.tsx";
import { t } from "../../../../ui/text.ts";
import { MaskArt } from "../../mask.tsx";
import type { ClassLine } from "../../wire.gen.ts";
import { Career } from "../career.tsx";
import { CLASS_MASKS } from "../mask-designer.tsx";
import { abilityName, STATS, type Style, words } from "../terms.ts";
import { Progress } from "./progress.tsx";

function ClassCard({ line, chosen, pick }: { line: ClassLine; chosen: boolean; pick: () => void }) {
  return (
    <label class="choice career-class">
      <input type="radio" name="class" checked={chosen} onChange={pick} />
      <MaskArt mask={CLASS_MASKS[line.style]} />
      <span class="display">{t(`luchador.style.${line.style}`)}</span>
      <span>{words(`class.${line.style}`)}</span>
      <span class="career-base">
        {STATS.map((stat) => (
          <span key={stat} title={abilityName(stat)}>
            {words(`short.${stat}`)} <b>{line.base[stat]}</b>
          </span>
        ))}
      </span>
      <b>{words(`reroll.${line.style}`)}</b>
    </label>
  );
}

export function Begin() {
  const close = useCloseDialog();
  const classes = useQuery({ kind: "classes" })?.classes ?? [];
  const [{ name, style }, set] = useDraft({ name: "", style: "aerialist" as Style });
  const { tick, terms } = useArriving();
  const roll = async () => {
    const known = fighters.value;
    const mask = CLASS_MASKS[style];
    if (!await send({ kind: "begin_luchador", name, style, mask, ...terms })) return;
    const made = roster.value.findLast((each) => !known[each.id] && plays(each));
    close();
    if (made) openDialog(<Career id={made.id} />);
  };
  const go = (
    <Button tone="primary" icon={Dices} type="submit" form="career-begin" disabled={!name.trim()}>
      {words("begin.roll")}
    </Button>
  );
  return (
    <Dialog title={t("luchador.tool.create")} wide footer={go}>
      <Progress at="class" />
      <Form id="career-begin" onSubmit={roll}>
        <TextField
          label={words("name")}
          hint={words("begin.name_hint")}
          value={name}
          maxLength={60}
          required
          autofocus
          onChange={(name) => set({ name })}
        />
        <fieldset>
          <legend class="field-label">{words("class")}</legend>
          <div class="career-classes">
            {classes.map((line) => (
              <ClassCard
                key={line.style}
                line={line}
                chosen={line.style === style}
                pick={() => set({ style: line.style })}
              />
            ))}
          </div>
        </fieldset>
        {tick}
        <p class="muted">{words("begin.warning")}</p>
      </Form>
    </Dialog>
  );
}
