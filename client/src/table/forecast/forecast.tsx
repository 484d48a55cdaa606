import { useSignal } from "@preact/signals";
import { RefreshCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Refusal } from "../../net/refusal.ts";
import type { Forecast } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ChoiceField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { say } from "../labels.ts";
import { sceneName } from "../map/names.ts";
import { privateScene } from "../open-scene.ts";
import { stage } from "../store.ts";
import { ForecastResults } from "./results.tsx";
import { requestForecast } from "./request.ts";

const QUICK = 200;
const THOROUGH = 2000;

export function ForecastDialog() {
  const scene = stage.value.scenes[privateScene.value ?? stage.value.shown];
  const order = useSignal<{ fights: number; kind?: string }>({ fights: QUICK });
  const kinds = useSignal<Forecast["kinds"]>({});
  const outcome = useSignal<number | Forecast | Refusal>(0);
  useEffect(() => {
    const stop = new AbortController();
    const show = (next: typeof outcome.value) => {
      if (stop.signal.aborted) return;
      outcome.value = next;
      if (typeof next === "object" && "kinds" in next) kinds.value = next.kinds;
    };
    show(0);
    requestForecast({ ...order.value, scene: scene.id }, stop.signal, show).then(show, show);
    return () => stop.abort();
  }, [order.value, scene.id]);
  const now = outcome.value;
  const busy = typeof now === "number";
  const choices = Object.entries(kinds.value).map(([value, title]) => ({
    value,
    label: say(title),
  }));
  return (
    <Dialog
      title={t("forecast.of", { scene: sceneName(scene) })}
      footer={
        <Button
          icon={RefreshCw}
          disabled={busy}
          onClick={() => order.value = { ...order.value, fights: THOROUGH }}
        >
          {t("forecast.again")}
        </Button>
      }
    >
      <p class="muted">{t("forecast.method")}</p>
      {choices.length > 1 && (
        <ChoiceField
          label={t("forecast.kind")}
          choices={choices}
          value={order.value.kind ?? choices[0].value}
          onChange={(kind) => order.value = { fights: QUICK, kind }}
        />
      )}
      <div class="stack" aria-live="polite">
        {busy
          ? <progress class="forecast-progress" aria-label={t("forecast.working")} value={now} />
          : now instanceof Error
          ? <p class="notice">{now.message}</p>
          : <ForecastResults forecast={now} />}
      </div>
    </Dialog>
  );
}
