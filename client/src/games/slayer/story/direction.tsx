/** What the scene's setter and the Overlord can call at any time. */
import { Clapperboard } from "lucide-preact";
import { send } from "../../../table/session/requests.ts";
import { fight } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, useCloseDialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { t } from "../../../ui/text.ts";
import { slayerState } from "../state.ts";
import type { Direct } from "../wire.gen.ts";

export function Direction({ onCall }: { onCall?: () => void }) {
  const { phase } = slayerState.value;
  const [{ stakes }, set, forget] = useDraft({ stakes: "" }, "slayer.stakes");
  if (phase !== "setting" && phase !== "developing") return null;
  const call = phase === "setting" ? "action" : "stakes";
  const direct = async (call: Direct["call"]) => {
    if (!await send({ kind: "direct", call, stakes })) return;
    forget();
    onCall?.();
  };
  return (
    <Form onSubmit={() => direct(call)}>
      <TextField
        label={t("slayer.field.stakes")}
        maxLength={500}
        required={call === "stakes"}
        value={stakes}
        onChange={(stakes) => set({ stakes })}
      />
      <div class="row">
        <Button small type="submit">{t(`slayer.board.call_${call}`)}</Button>
        {phase === "developing" && fight.value.status !== "running" && (
          <Button
            small
            icon={Clapperboard}
            onClick={() => direct("cut")}
          >
            {t("slayer.board.cut")}
          </Button>
        )}
      </div>
    </Form>
  );
}

export function DirectionDialog() {
  const close = useCloseDialog();
  return (
    <Dialog title={t("slayer.tool.direct")}>
      <p>{t("slayer.tool.direct.help")}</p>
      <Direction onCall={close} />
    </Dialog>
  );
}
