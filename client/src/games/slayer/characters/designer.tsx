/** New moves and techniques from the book's table, with their numbers shown as they are chosen. */
import { say } from "../../../table/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, useCloseDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { CheckField, ChoiceField, TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import type { Art, Design, Sheet, Study } from "../wire.gen.ts";
import { useStudy } from "./editing.ts";
import { IndexCard } from "./moves.tsx";

type Effect = Design["effects"][number];

export interface DesignerProps {
  sheet: Sheet;
  study: Study;
  /** Says whether the design was taken. */
  onDesign: (design: Art | Design) => Promise<boolean>;
}

const RIVALS: Record<string, Effect[]> = {
  skill: ["easier", "harder", "hardest"],
  attacks: ["double", "triple"],
};
/** With the text that explains each. */
const EXTRAS: [Effect, string][] = [
  ["chi", "slayer.design.effect.chi.help"],
  ["ranged", "slayer.effect.ranged.help"],
  ["hold", "slayer.effect.hold.help"],
  ["throw", "slayer.effect.knockdown.help"],
];

function freshId(kind: string, taken: { id: string }[]): string {
  return `${kind}-${Math.max(0, ...taken.map(({ id }) => +id.split("-")[1])) + 1}`;
}

/** A design's form, which outlives a reload. `add` takes no name of nothing but spaces. */
function useDesign<Made extends Art | Design>(blank: Made, { onDesign }: DesignerProps) {
  const close = useCloseDialog();
  const [design, set, forget] = useDraft(blank, `slayer.design/${blank.id}`);
  const bound = (name: keyof Made & string) => ({
    label: t(`slayer.design.${name}`),
    value: `${design[name]}`,
    onChange: (typed: string) =>
      set({ [name]: name === "level" ? +typed : typed } as Partial<Made>),
  });
  const add = async (made: Made) => {
    const name = made.name.trim();
    if (!name) return toast(t("slayer.design.blank"), "bad");
    if (!await onDesign({ ...made, name })) return;
    forget();
    close();
  };
  return { design, set, bound, add };
}

function choices(topic: string, values: string[]) {
  return values.map((value) => ({ value, label: t(`slayer.design.${topic}.${value}`) }));
}

function Effects(
  { effects, onChange }: { effects: Effect[]; onChange: (effects: Effect[]) => void },
) {
  const swap = (out: Effect[], added: string) => {
    const kept = effects.filter((each) => !out.includes(each));
    onChange(added === "none" ? kept : [...kept, added as Effect]);
  };
  return (
    <>
      {Object.entries(RIVALS).map(([name, rivals]) => (
        <ChoiceField
          key={name}
          label={t(`slayer.design.${name}`)}
          hint={t(`slayer.design.${name}_help`)}
          value={effects.find((each) => rivals.includes(each)) ?? "none"}
          choices={choices("effect", ["none", ...rivals])}
          onChange={(effect) => swap(rivals, effect)}
        />
      ))}
      <div class="grid">
        {EXTRAS.map(([effect, hint]) => (
          <CheckField
            key={effect}
            label={t(`slayer.design.effect.${effect}`)}
            hint={t(hint)}
            value={effects.includes(effect)}
            onChange={(on) => swap([effect], on ? effect : "none")}
          />
        ))}
      </div>
    </>
  );
}

function NewMove(props: DesignerProps) {
  const { sheet } = props;
  const id = freshId("move", sheet.designs);
  const blank = { id, name: "", technique: "punch", level: 2, effects: [] };
  const { design: typed, set, bound, add } = useDesign<Design>(blank, props);
  const techniques = props.study.techniques.filter(({ designable }) => designable);
  // The form may have been left on a technique that this sheet does not have.
  const { id: technique } = techniques.find(({ id }) => id === typed.technique) ?? techniques[0];
  const design = { ...typed, technique };
  const study = useStudy({ ...sheet, designs: [{ ...design, name: id }], combos: [], learned: [] });
  const move = study?.moves.find((each) => each.id === id);
  return (
    <Form onSubmit={() => add(design)}>
      <TextField {...bound("name")} maxLength={60} required />
      <ChoiceField
        {...bound("technique")}
        value={technique}
        choices={techniques.map(({ id, name }) => ({ value: id, label: say(name) }))}
      />
      <ChoiceField
        {...bound("level")}
        hint={t("slayer.design.level_help")}
        choices={[..."12345"].map((value) => ({ value, label: value }))}
      />
      <Effects effects={design.effects} onChange={(effects) => set({ effects })} />
      <div class="row save-row ruled">
        <ul class="grow" aria-live="polite">
          {move && <IndexCard title={design.name} move={move} />}
        </ul>
        <Button tone="primary" type="submit">{t("slayer.design.add_move")}</Button>
      </div>
    </Form>
  );
}

function NewTechnique(props: DesignerProps) {
  const { sheet } = props;
  const id = freshId("art", sheet.arts);
  const { design: art, bound, add } = useDesign<Art>({
    id,
    name: "",
    basis: "power",
    edge: "none",
    level: 0,
  }, props);
  const name = t("slayer.design.unnamed");
  const study = useStudy({
    ...sheet,
    arts: [{ ...art, name }],
    designs: [],
    combos: [],
    learned: [],
  });
  return (
    <Form onSubmit={() => add(art)}>
      <TextField {...bound("name")} maxLength={60} required />
      <ChoiceField
        {...bound("basis")}
        hint={t("slayer.design.basis_help")}
        choices={choices("basis", ["power", "chi"])}
      />
      <ChoiceField {...bound("edge")} choices={choices("edge", ["none", "skill", "power"])} />
      <ul class="grid">
        {study?.moves.filter(({ technique }) => technique === id).map((move) => (
          <IndexCard key={move.id} title={say(move.name)} move={move} />
        ))}
      </ul>
      <Button tone="primary" type="submit">{t("slayer.design.add_technique")}</Button>
    </Form>
  );
}

export function Designer(props: DesignerProps) {
  const { room_for_arts, room_for_designs } = props.study;
  const full = <p class="notice">{t("refusal.slayer.too_many_designs")}</p>;
  const tabs = [
    {
      id: "move",
      label: t("slayer.design.move"),
      content: room_for_designs ? <NewMove {...props} /> : full,
    },
    {
      id: "technique",
      label: t("slayer.design.art"),
      content: room_for_arts ? <NewTechnique {...props} /> : full,
    },
  ];
  return (
    <Dialog title={t("slayer.design.title")} wide>
      <Tabs label={t("slayer.design.title")} tabs={tabs} />
    </Dialog>
  );
}
