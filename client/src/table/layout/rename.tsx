import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button.tsx";
import { bound, TextField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";

interface Props {
  label: string;
  name: string;
  onRename: (name: string) => unknown;
}

export function Rename({ label, name, onRename }: Props) {
  const typed = useSignal(name);
  return (
    <Form class="row side-field" onSubmit={() => onRename(typed.value)}>
      <TextField label={label} {...bound(typed)} maxLength={60} required />
      <Button type="submit" disabled={typed.value.trim() === name}>{t("table.rename")}</Button>
    </Form>
  );
}
