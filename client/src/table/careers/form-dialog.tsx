import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";

interface Props {
  title: string;
  onSave: () => unknown;
  /** Buttons before Save. */
  others?: ComponentChildren;
  children: ComponentChildren;
}

export function FormDialog({ title, onSave, others, children }: Props) {
  const id = useId();
  const footer = (
    <>
      {others}
      <Button tone="primary" type="submit" form={id}>{t("records.save")}</Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      <Form id={id} onSubmit={onSave}>{children}</Form>
    </Dialog>
  );
}
