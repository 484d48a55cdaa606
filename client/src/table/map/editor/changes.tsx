/** Gathering changes to something, so that they are sent as one step that can be undone. */
import { useDialogDraft } from "../../../ui/forms/draft.ts";
import { TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";

export function useChanges<Values extends object>(original: Values, key: string) {
  const [changes, change] = useDialogDraft<Partial<Values>>({}, key);
  const values = { ...original, ...changes };
  const field = <Key extends keyof Values & string>(name: Key) => ({
    label: t(`map.edit.${name}`),
    value: values[name],
    onChange: (value: Values[Key]) => change({ [name]: value } as unknown as Partial<Values>),
  });
  return { values, changes, change, field };
}

export function NoteField(props: { label: string; value: string; onChange(note: string): void }) {
  return <TextField {...props} multiline maxLength={5000} hint={t("map.edit.note_hint")} />;
}
