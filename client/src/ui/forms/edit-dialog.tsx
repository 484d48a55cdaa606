import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../button.tsx";
import { Dialog, useCloseDialog } from "../dialog.tsx";
import { t } from "../text.ts";
import { Form } from "./form.tsx";

interface Props {
  title: string;
  wide?: boolean;
  save: () => Promise<boolean>;
  /** The browser checks the fields before they are saved. */
  validated?: boolean;
  /** Buttons before Save. */
  others?: ComponentChildren;
  children: ComponentChildren;
}

/** A form in a dialog, which closes once it is saved. */
export function EditDialog({ title, wide, save, validated, others, children }: Props) {
  const close = useCloseDialog();
  const id = useId();
  const footer = (
    <>
      {others}
      <Button tone="primary" type="submit" form={id} formnovalidate={!validated}>
        {t("ui.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide={wide} footer={footer}>
      <Form id={id} onSubmit={async () => await save() && close()}>{children}</Form>
    </Dialog>
  );
}
