/** A dialog that gathers changes to something, and sends them as one step that can be undone. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { closeDialog, Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { t } from "../../../ui/text.ts";

export function useChanges<Values extends object>(original: Values) {
  const [changes, setChanges] = useState<Partial<Values>>({});
  const values = { ...original, ...changes };
  const change = (more: Partial<Values>) => setChanges((known) => ({ ...known, ...more }));
  const field = <Key extends keyof Values & string>(key: Key) => ({
    label: t(`map.edit.${key}`),
    value: values[key],
    onChange: (value: Values[Key]) => setChanges((known) => ({ ...known, [key]: value })),
  });
  return { values, changes, change, field };
}

interface Props {
  title: string;
  wide?: boolean;
  save: () => Promise<boolean>;
  children: ComponentChildren;
}

export function EditDialog({ title, wide, save, children }: Props) {
  const id = useId();
  const footer = (
    <Button tone="primary" type="submit" form={id} formnovalidate>{t("ui.save")}</Button>
  );
  return (
    <Dialog title={title} wide={wide} footer={footer}>
      <Form id={id} onSubmit={async () => await save() && closeDialog()}>{children}</Form>
    </Dialog>
  );
}

export function NoteField(props: { label: string; value: string; onChange(note: string): void }) {
  return <TextField {...props} multiline maxLength={5000} hint={t("map.edit.note_hint")} />;
}
