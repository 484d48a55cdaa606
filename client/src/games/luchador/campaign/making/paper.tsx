/** Typing in a sheet from paper. */
import { useArriving } from "../../../../table/fighters/offer.tsx";
import { say } from "../../../../table/labels.ts";
import { send, useQuery } from "../../../../table/session/requests.ts";
import { isGm } from "../../../../table/store.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog, useCloseDialog } from "../../../../ui/dialog.tsx";
import { forgetDraft, useDraft } from "../../../../ui/forms/draft.ts";
import { boundTo, ChoiceField, IntegerField } from "../../../../ui/forms/fields.tsx";
import { t } from "../../../../ui/text.ts";
import { toast } from "../../../../ui/toasts.tsx";
import type { Subject } from "../career.tsx";
import { LookFields, lookOf, surprise } from "../mask-designer.tsx";
import { Figured } from "../sheet/figures.tsx";
import { abilityName, choicesOf, STATS, STYLES, words } from "../terms.ts";
import { PaperMoves, PaperSkills } from "./paper-lists.tsx";
import { type Paper, paperOf, TALLIES } from "./paper-values.ts";

function Numbers({ paper, set }: { paper: Paper; set: (change: Partial<Paper>) => void }) {
  return (
    <>
      <ChoiceField
        label={words("class")}
        {...boundTo(paper, "style", set)}
        choices={choicesOf(STYLES, "style")}
      />
      <div class="grid career-numbers">
        {STATS.map((stat) => (
          <IntegerField
            key={stat}
            label={abilityName(stat)}
            value={paper.stats[stat]}
            min={1}
            max={40}
            onChange={(rating) => set({ stats: { ...paper.stats, [stat]: rating } })}
          />
        ))}
        {TALLIES.map((name) => (
          <IntegerField
            key={name}
            label={words(`figure.${name}`)}
            {...boundTo(paper, name, set)}
            min={0}
            max={999}
          />
        ))}
      </div>
    </>
  );
}

export function PaperForm({ id, profile }: Partial<Subject>) {
  const close = useCloseDialog();
  const key = `paper/${id}`;
  const first = profile ? lookOf(profile) : { name: "", quote: "", mask: surprise() };
  const [{ paper, look }, setDraft] = useDraft({ paper: paperOf(profile), look: first }, key);
  const set = (change: Partial<Paper>) => setDraft({ paper: { ...paper, ...change } });
  const signatures = paper.signatures.map((move) => ({ ...move, name: "?" }));
  const report = useQuery({ kind: "check_paper", paper: { ...paper, signatures } });
  const unnamed = [look, ...paper.signatures].some(({ name }) => !name.trim());
  const problem = report?.problem ? say(report.problem) : unnamed && words("paper.unnamed");
  const { tick, terms } = useArriving();
  const hand = async () => {
    if (!await send({ kind: "submit_paper", fighter: id ?? null, paper, ...look, ...terms })) {
      return;
    }
    forgetDraft(key);
    close();
    if (!isGm.value) toast(words("stage.submitted"));
  };
  const footer = (
    <>
      <p class="career-purse" role="status">{problem || report && say(report.audit)}</p>
      <Button tone="primary" disabled={!!problem} onClick={hand}>
        {words(isGm.value ? "paper.add" : "paper.submit")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("luchador.tool.paper")} wide footer={footer}>
      {profile && <p class="notice">{words("stage.returned")}</p>}
      <LookFields look={look} onChange={(look) => setDraft({ look })} />
      {!id && tick}
      <Numbers paper={paper} set={set} />
      {report && <Figured figures={report.figures} />}
      <p class="muted">{words("paper.explained")}</p>
      <PaperSkills paper={paper} figures={report?.figures} set={set} />
      <PaperMoves paper={paper} set={set} />
    </Dialog>
  );
}
