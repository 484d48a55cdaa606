import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/forms/draft.ts";
import { TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { sendAndClose } from "../session/requests.ts";

/** The GM's own words for the Previously card. `text` is what the card says now. */
export function SummaryDialog(initial: { text: string }) {
  const [{ text }, set, forget] = useDraft(initial, "summary");
  const post = async () => await sendAndClose({ kind: "sum_up", text }) && forget();
  const footer = (
    <Button tone="primary" disabled={!text.trim()} onClick={post}>{t("previously.post")}</Button>
  );
  return (
    <Dialog title={t("previously.write")} footer={footer}>
      <TextField
        label={t("previously.summary")}
        hint={t("previously.summary.help")}
        multiline
        autofocus
        maxLength={2000}
        value={text}
        onChange={(text) => set({ text })}
      />
    </Dialog>
  );
}
