/** A link's key outlives its address, so one from another night can be opened at this one. */
import { useSignal } from "@preact/signals";
import { tableFragment } from "../../net/links.ts";
import { Button } from "../../ui/button.tsx";
import { bound, TextField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";

export function EarlierLink({ table }: { table: string }) {
  const [link, wrong] = [useSignal(""), useSignal(false)];
  const open = () => {
    const parts = new URLSearchParams(link.value.trim().split("#")[1]);
    const key = parts.get("table") === table && parts.get("key");
    const wanted = key ? tableFragment(table, key) : location.hash;
    wrong.value = wanted === location.hash;
    if (!wrong.value) location.hash = wanted;
  };
  return (
    <details class="earlier-link">
      <summary>{t("return.other")}</summary>
      <Form onSubmit={open}>
        <p class="muted">{t("return.other.help")}</p>
        <TextField label={t("return.link")} {...bound(link)} maxLength={2000} required />
        {wrong.value && <p class="notice" role="alert">{t("return.link.wrong")}</p>}
        <Button type="submit">{t("return.link.open")}</Button>
      </Form>
    </details>
  );
}
