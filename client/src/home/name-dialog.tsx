import { useSignal } from "@preact/signals";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { bound, TextField } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { busy } from "./hosting.ts";

interface Props {
  title: string;
  label: string;
  hint?: string;
  verb: string;
  onName: (name: string) => unknown;
}

/** Asks for one name, and nothing else. */
export function NameDialog({ title, verb, onName, ...words }: Props) {
  const name = useSignal("");
  const field = { ...words, maxLength: 60, required: true, autofocus: true };
  return (
    <Dialog title={title}>
      <Form onSubmit={() => onName(name.value.trim())}>
        <TextField {...field} {...bound(name)} />
        <Button tone="primary" type="submit" disabled={busy.value}>{verb}</Button>
      </Form>
    </Dialog>
  );
}
