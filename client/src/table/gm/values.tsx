import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import type { Value } from "../dock/answer.ts";
import { TypedField } from "../dock/field.tsx";
import { send, useQuery } from "../session/requests.ts";
import { shown } from "../store.ts";

/** Any value that the game lets a GM edit: a fighter's or, without one, the table's. */
export function ValueEditor({ fighter }: { fighter?: string }) {
  const fields = useQuery({ kind: "values", fighter }, shown.value)?.fields;
  const edits = useSignal<Record<string, Value>>({});
  if (!fields) return null;
  if (fields.length === 0) return <p class="empty">{t("values.none")}</p>;
  const changed = fields.filter(({ id, default: now }) => (edits.value[id] ?? now) !== now);
  const save = async () => {
    for (const { id } of changed) {
      if (!await send({ kind: "edit_value", fighter, path: id, value: edits.value[id] })) return;
    }
    edits.value = {};
    toast(t("values.saved"));
  };
  return (
    <Form onSubmit={save}>
      <div class="grid values">
        {fields.map((field) => (
          <TypedField
            key={field.id}
            field={field}
            value={edits.value[field.id] ?? field.default}
            onChange={(value) => edits.value = { ...edits.value, [field.id]: value }}
          />
        ))}
      </div>
      <div class="row save-row">
        <small class="muted grow">{t("values.public")}</small>
        <Button tone="primary" type="submit" disabled={changed.length === 0}>{t("ui.save")}</Button>
      </div>
    </Form>
  );
}
