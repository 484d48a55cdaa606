/** Gathering changes to something, so that they are sent as one step that can be undone. */
import { useState } from "preact/hooks";
import { TextField } from "../../../ui/forms/fields.tsx";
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

export function NoteField(props: { label: string; value: string; onChange(note: string): void }) {
  return <TextField {...props} multiline maxLength={5000} hint={t("map.edit.note_hint")} />;
}
