/** Spending Insight in an improvement scene. */
import { say } from "../../../table/labels.ts";
import { send } from "../../../table/session/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { confirmThen } from "../../../ui/dialog.tsx";
import { t } from "../../../ui/text.ts";
import { toast } from "../../../ui/toasts.tsx";
import { Combos } from "./combos.tsx";
import { ATTRIBUTES, type Page, useRevision } from "./editing.ts";
import { moveNumbers } from "./moves.tsx";
import { SubmitSheet } from "./submit.tsx";

interface Lesson {
  id: string;
  name: string;
  detail: string;
}

function lessons({ figures: { character: { sheet }, costs }, study }: Page): Lesson[] {
  const raise = (id: string, name: string, level: number) => ({
    id,
    name,
    detail: t("slayer.train.raise", { from: level, to: level + 1 }),
  });
  return [
    ...ATTRIBUTES.map((id) => raise(id, t(`slayer.rating.${id}`), sheet[id])),
    ...study.techniques.map(({ id, name, level }) => raise(id, say(name), level)),
    ...study.moves.map((move) => ({
      id: `learn-${move.id}`,
      name: say(move.name),
      detail: moveNumbers(move),
    })),
  ].filter(({ id }) => id in costs);
}

interface OfferProps {
  lesson: Lesson;
  cost: number;
  open: boolean;
  buy: () => void;
}

function Offer({ lesson: { name, detail }, cost, open, buy }: OfferProps) {
  const ask = () =>
    confirmThen(
      t("slayer.train.confirm", { name, detail }),
      t("slayer.train.spend", { count: cost }),
      buy,
    );
  return (
    <li>
      <button type="button" class="move" aria-disabled={!open} onClick={() => open && ask()}>
        <span class="grow">
          <span class="display">{name}</span>{" "}
          <small>
            {detail} <span class="cost">{t("slayer.train.cost", { count: cost })}</span>
          </small>
        </span>
      </button>
    </li>
  );
}

function Rework({ fighter, figures: { character: { sheet } }, study }: Page) {
  const [{ combos }, change, forget] = useRevision("combos", fighter.id, { combos: sheet.combos });
  const saved = () => {
    forget();
    toast(t("slayer.sheet.saved"));
  };
  const intent = { kind: "rework_combos" as const, fighter: fighter.id, combos };
  return (
    <>
      <h3>{t("slayer.step.combos")}</h3>
      <Combos
        sheet={{ ...sheet, combos }}
        study={study}
        change={change}
      />
      <div class="row">
        <SubmitSheet
          intent={intent}
          label={t("slayer.train.rework")}
          onDone={saved}
        />
      </div>
    </>
  );
}

export function Training(props: Page) {
  const { fighter: { id: fighter, details }, figures: { costs, in_training, may_ask, asked } } =
    props;
  const standing = in_training ? "now" : !may_ask ? "locked" : asked ? "asked" : "owed";
  return (
    <div class="stack">
      <div class="notice row sl-budget">
        <b class="sl-seal">{details.insight}</b>
        <p class="grow sl-roomy">{t(`slayer.train.${standing}`)}</p>
        {standing === "owed" && (
          <Button onClick={() => send({ kind: "ask_to_train", fighter })}>
            {t("slayer.train.ask")}
          </Button>
        )}
      </div>
      <ul class="moves">
        {lessons(props).map((lesson) => (
          <Offer
            key={lesson.id}
            lesson={lesson}
            cost={costs[lesson.id]}
            open={in_training && costs[lesson.id] <= details.insight}
            buy={() => send({ kind: "improve", fighter, buy: lesson.id })}
          />
        ))}
      </ul>
      {in_training && <Rework {...props} />}
    </div>
  );
}
