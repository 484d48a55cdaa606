import { useSignal } from "@preact/signals";
import type { Working } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bound, IntegerField } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { t } from "../../ui/text.ts";
import { sendAndClose } from "../session/requests.ts";

const LARGEST = 999;

interface Props {
  action: number | null;
  working: Working;
  name: string;
}

export function PinDialog({ action, working: { key, sides, value }, name }: Props) {
  const wanted = useSignal(value);
  const pin = () => sendAndClose({ kind: "pin", action, key, value: wanted.value });
  return (
    <Dialog title={t("feed.pin", { name })}>
      <Form onSubmit={pin}>
        <IntegerField
          label={t(sides ? "pin.face" : "pin.total")}
          hint={t("pin.help")}
          {...bound(wanted)}
          min={sides ? 1 : -LARGEST}
          max={sides ?? LARGEST}
        />
        <Button tone="primary" type="submit">{t("pin.go")}</Button>
      </Form>
    </Dialog>
  );
}
