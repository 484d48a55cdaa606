import { useSignal } from "@preact/signals";
import type { Intent } from "../../../net/intents.ts";
import { Refusal } from "../../../net/refusal.ts";
import { submit } from "../../../table/session/requests.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";

interface Props {
  intent: Intent;
  label: string;
  onDone: () => unknown;
}

/** Sends a sheet. A refusal stays beside the button, and so does everything that was typed. */
export function SubmitSheet({ intent, label, onDone }: Props) {
  const problem = useSignal("");
  const go = async () => {
    problem.value = "name" in intent && !`${intent.name}`.trim() ? t("slayer.sheet.no_name") : "";
    if (problem.value) return;
    try {
      await submit(intent);
      onDone();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.value = error.message;
    }
  };
  return (
    <>
      <p class="bad grow" role="alert">{problem.value}</p>
      <Button tone="primary" onClick={go}>{label}</Button>
    </>
  );
}
