import type { GenerateLuchadors } from "../../../../net/requests.gen.ts";
import {
  ArrivalFields,
  ONE_IN_THE_OPEN,
  opposingSide,
} from "../../../../table/fighters/arrival.tsx";
import { sendAndClose } from "../../../../table/session/requests.ts";
import { privateScene } from "../../../../table/open-scene.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useDraft } from "../../../../ui/forms/draft.ts";
import { boundTo, ChoiceField, IntegerField } from "../../../../ui/forms/fields.tsx";
import { t } from "../../../../ui/text.ts";
import { toast } from "../../../../ui/toasts.tsx";
import { choicesOf, type Style, STYLES, words } from "../terms.ts";

/** The bestiary's too. */
const USUAL_SIDE = "Los Rudos";

export function Generate() {
  const side = opposingSide(USUAL_SIDE);
  const [terms, set] = useDraft({
    ...ONE_IN_THE_OPEN,
    offered: false,
    side,
    rank: "novice" as GenerateLuchadors["rank"],
    style: "" as Style | "",
    fame: 0,
  });
  const make = async () => {
    const intent = { ...terms, style: terms.style || null, scene: privateScene.value ?? null };
    if (!await sendAndClose({ kind: "generate_luchadors", ...intent })) return;
    toast(words("generate.done", { count: terms.count }));
  };
  const go = (
    <Button tone="primary" disabled={!terms.side.trim()} onClick={make}>
      {words("generate.go")}
    </Button>
  );
  return (
    <Dialog title={t("luchador.tool.generate")} footer={go}>
      <ChoiceField
        label={words("generate.rank")}
        hint={words(`generate.${terms.rank}`)}
        {...boundTo(terms, "rank", set)}
        choices={choicesOf(["rookie", "novice", "known"] as const, "rank")}
      />
      <ChoiceField
        label={words("class")}
        {...boundTo(terms, "style", set)}
        choices={[{ value: "", label: words("generate.any") }, ...choicesOf(STYLES, "style")]}
      />
      <IntegerField
        label={words("figure.fame")}
        hint={t("term.fame")}
        {...boundTo(terms, "fame", set)}
        min={0}
        max={99}
      />
      <ArrivalFields arrival={terms} most={10} onChange={set} />
    </Dialog>
  );
}
