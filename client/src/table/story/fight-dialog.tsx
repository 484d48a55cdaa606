/** Turns a story into a fight: who gets a stat block, on which side, and on what stage. */
import { Swords } from "lucide-preact";
import type { FightInStory } from "../../net/requests.gen.ts";
import type { FighterView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { CheckField, SelectField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { opposingSide } from "../fighters/arrival.tsx";
import { backdrops } from "../map/art/backdrops.ts";
import { sendAndClose, useQuery } from "../session/requests.ts";
import { fighters, sides, stage } from "../store.ts";
import { sideName, withTranslatedName } from "../translated-names.ts";
import { CastPortrait } from "./portrait.tsx";
import type { CastMember } from "./state.ts";

type Block = { template: string; side: string };

interface RowProps {
  member: CastMember;
  templates: FighterView[];
  block?: Block;
  onChange(block: Block): void;
}

function BlockRow({ member, templates, block, onChange }: RowProps) {
  const fighter = fighters.value[member.fighter ?? ""];
  const usual = opposingSide(templates[0].side);
  const { template = "", side = usual } = block ?? {};
  return (
    <div class="row story-block">
      <CastPortrait {...member} />
      {fighter ? <p>{t("story.has_block", { name: member.name })}</p> : (
        <SelectField
          label={member.name}
          value={template}
          choices={[
            { value: "", label: t("story.no_block") },
            ...templates.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(template) => onChange({ template, side })}
        />
      )}
      {!fighter && template && (
        <SelectField
          label={t("fighter.side")}
          value={side}
          choices={[...new Set([usual, side, ...sides.value])]
            .map((value) => ({ value, label: sideName(value) }))}
          onChange={(side) => onChange({ template, side })}
        />
      )}
    </div>
  );
}

export function FightDialog({ id }: { id: string }) {
  const made = useQuery({ kind: "ready_made" });
  const [{ chosen, ready, begin }, set] = useDialogDraft({
    chosen: {} as Record<string, Block>,
    ready: "",
    begin: true,
  }, `story-fight/${id}`);
  const scene = stage.value.scenes[id];
  if (!scene?.story) return null;
  const { cast } = scene.story;
  const shown = id === stage.value.shown;
  const templates = made?.fighters.map(withTranslatedName)
    .sort((one, other) => Number(other.npc) - Number(one.npc));
  const blocks = cast.filter((each) => chosen[each.id]?.template)
    .map((each) => ({ member: each.id, ...chosen[each.id] }));
  const go = () =>
    sendAndClose({
      kind: "fight_in_story",
      scene: id,
      blocks,
      ready: ready as FightInStory["ready"] || undefined,
      begin,
    });
  const footer = (
    <Button tone="primary" icon={Swords} onClick={go}>
      {t(shown && begin ? "story.fight" : "story.set_up")}
    </Button>
  );
  return (
    <Dialog title={t("story.to_fight")} footer={footer}>
      <p class="muted">{t(cast.length ? "story.blocks.about" : "story.blocks.no_cast")}</p>
      {templates && cast.map((member) => (
        <BlockRow
          key={member.id}
          member={member}
          templates={templates}
          block={chosen[member.id]}
          onChange={(block) => set({ chosen: { ...chosen, [member.id]: block } })}
        />
      ))}
      <SelectField
        label={t("story.stage")}
        value={ready}
        choices={[
          { value: "", label: t(scene.mapless ? "map.scenes.mapless" : "story.same_stage") },
          ...[...backdrops.keys()].map((value) => ({ value, label: t(`stage.${value}`) })),
        ]}
        onChange={(ready) => set({ ready })}
      />
      {shown && (
        <CheckField
          label={t("story.begin")}
          hint={t("story.begin.hint")}
          value={begin}
          onChange={(begin) => set({ begin })}
        />
      )}
    </Dialog>
  );
}
