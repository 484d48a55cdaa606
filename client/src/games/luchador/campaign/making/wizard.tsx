/** From the dice to the debut. Nothing but the dice is sent until the last step. */
import { sendAndClose } from "../../../../table/session/requests.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useDraft } from "../../../../ui/forms/draft.ts";
import type { Subject } from "../career.tsx";
import { LookFields, lookOf } from "../mask-designer.tsx";
import { NO_WISH, Problem, Purse, SkillShop, useBudget } from "../shop.tsx";
import { words } from "../terms.ts";
import { Dice } from "./dice.tsx";
import { Progress, STEPS } from "./progress.tsx";

export function Wizard({ id, profile }: Subject) {
  const first = { at: 1, wish: NO_WISH, look: lookOf(profile) };
  const [{ at, wish, look }, set] = useDraft(first, `wizard/${id}`);
  const budget = useBudget(id, profile, wish);
  const step = STEPS[at];
  const finish = () => sendAndClose({ kind: "finish_luchador", fighter: id, wish, ...look });
  const footer = (
    <>
      {step === "skills" && budget && <Purse budget={budget} of="points" />}
      {at > 1 && <Button onClick={() => set({ at: at - 1 })}>{words("back")}</Button>}
      <Button
        tone="primary"
        disabled={at > 1 && (!!budget?.problem || step === "mask" && !look.name.trim())}
        onClick={step === "mask" ? finish : () => set({ at: at + 1 })}
      >
        {words(`next.${step}`)}
      </Button>
    </>
  );
  return (
    <Dialog title={look.name.trim() || profile.name} wide footer={footer}>
      <Progress at={step} />
      {step === "dice" && <Dice id={id} profile={profile} />}
      {step === "skills" && budget && (
        <>
          <p>{words("skills.explained", { most: budget.most_expertise })}</p>
          <SkillShop
            profile={profile}
            budget={budget}
            wish={wish}
            onChange={(wish) => set({ wish })}
          />
          <Problem problem={budget.problem} />
        </>
      )}
      {step === "mask" && <LookFields look={look} onChange={(look) => set({ look })} />}
    </Dialog>
  );
}
