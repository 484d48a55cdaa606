/** A sheet's own moves and techniques, usable yet or not, and the way to more. */
import { Lightbulb, X } from "lucide-preact";
import { attempt } from "../../../net/refusal.ts";
import { say } from "../../../table/labels.ts";
import { Button } from "../../../ui/button.tsx";
import { openDialog } from "../../../ui/dialog.tsx";
import { sentByPress } from "../../../ui/input/presses.ts";
import { t } from "../../../ui/text.ts";
import type { Art, Design, MoveCard, Sheet, Study } from "../wire.gen.ts";
import { Designer, type DesignerProps } from "./designer.tsx";
import { askStudy, type Editing } from "./editing.ts";
import { IndexCard } from "./moves.tsx";

/** What keeps a move from being used. */
function obstacle({ learnable, technique, level }: MoveCard, study: Study): string {
  if (learnable) return t("slayer.design.unlearned");
  const { name } = study.techniques.find(({ id }) => id === technique)!;
  return t("slayer.design.needs", { technique: say(name), level });
}

type Props = DesignerProps & { onDiscard: (design: Art | Design) => void };

export function Designs({ onDiscard, ...designing }: Props) {
  const { sheet, study } = designing;
  const discard = (design: Art | Design) => (
    <Button
      small
      icon={X}
      onClick={() => onDiscard(design)}
    >
      {t("slayer.design.discard", { name: design.name })}
    </Button>
  );
  return (
    <>
      {sheet.arts.length + sheet.designs.length > 0 && (
        <>
          <h3>{t("slayer.design.own")}</h3>
          <ul class="grid sl-designs">
            {sheet.arts.map((art) => (
              <li key={art.id} class="card sl-index">
                <span class="display">{art.name}</span>
                <small class="muted">
                  {t("slayer.design.technique")} · {t(`slayer.sheet.level_${art.level}`)}
                </small>
                {discard(art)}
              </li>
            ))}
            {sheet.designs.map((design) => {
              const move = study.moves.find(({ id }) => id === design.id);
              return move && (
                <IndexCard key={design.id} title={design.name} move={move}>
                  {!move.known && <b>{obstacle(move, study)}</b>}
                  {discard(design)}
                </IndexCard>
              );
            })}
          </ul>
        </>
      )}
      <div class="row">
        <Button icon={Lightbulb} onClick={() => openDialog(<Designer {...designing} />)}>
          {t("slayer.design.title")}
        </Button>
      </div>
    </>
  );
}

/** The sheet without this design, or anything that stands on it. */
function without({ sheet, study }: Editing, design: string): Partial<Sheet> {
  const gone = study.moves.filter(({ id, technique }) => [id, technique].includes(design));
  const stays = (id: string) => !gone.some((move) => move.id === id);
  return {
    arts: sheet.arts.filter(({ id }) => id !== design),
    designs: sheet.designs.filter(({ id }) => stays(id)),
    learned: sheet.learned.filter(stays),
    combos: sheet.combos.map((combo) => combo.filter(stays)),
    renamed: Object.fromEntries(Object.entries(sheet.renamed).filter(([id]) => stays(id))),
  };
}

/** On a sheet that is still being written. */
export function DraftDesigns(editing: Editing) {
  const { sheet, study, change } = editing;
  const add = async (design: Art | Design) => {
    const added = "technique" in design
      ? { designs: [...sheet.designs, design] }
      : { arts: [...sheet.arts, design] };
    // A draft is drawn from its study, so it takes nothing that the server would refuse.
    const sound = await attempt(sentByPress(askStudy({ ...sheet, ...added })));
    if (sound) change(added);
    return sound;
  };
  return (
    <Designs
      sheet={sheet}
      study={study}
      onDesign={add}
      onDiscard={({ id }) => change(without(editing, id))}
    />
  );
}
