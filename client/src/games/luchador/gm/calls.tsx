/** The calls that the book leaves to the GM. The server says which apply to whom. */
import { useSignal } from "@preact/signals";
import { ChevronLeft } from "lucide-preact";
import type { Values } from "../../../table/dock/answer.ts";
import { TypedField } from "../../../table/dock/field.tsx";
import { Portrait } from "../../../table/fighters/portrait.tsx";
import { say } from "../../../table/labels.ts";
import { sendAndClose, useQuery } from "../../../table/session/requests.ts";
import { fighters, gameState } from "../../../table/store.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { ChoiceField, SelectField } from "../../../ui/forms/fields.tsx";
import { Form } from "../../../ui/forms/form.tsx";
import { t } from "../../../ui/text.ts";
import type { LuchadorState, Option } from "../wire.gen.ts";
import { EditButton } from "./block-sheet.tsx";
import { inScene } from "./in-scene.ts";

const MOST_CHIPS = 10;

function call(fighter: string, option: Option, fields?: Values): Promise<boolean> {
  return sendAndClose({ kind: "ringside", fighter, option: option.id, fields });
}

function Details({ id, option, onBack }: { id: string; option: Option; onBack: () => void }) {
  const [values, set] = useDraft<Values>({});
  return (
    <Form onSubmit={() => call(id, option, values)}>
      <div class="row">
        <IconButton icon={ChevronLeft} label={t("dock.back")} onClick={onBack} />
        <h3 class="grow">{say(option.label)}</h3>
        <Button tone="primary" type="submit">{t("dock.go")}</Button>
      </div>
      {option.fields!.map((field) => (
        <TypedField
          key={field.id}
          field={field}
          value={values[field.id] ?? field.default}
          onChange={(value) => set({ [field.id]: value })}
        />
      ))}
    </Form>
  );
}

function CallsFor({ id }: { id: string }) {
  const calls = useQuery({ kind: "ringside_calls", fighter: id }, fighters.value[id]);
  const chosen = useSignal<Option>();
  if (chosen.value) {
    return <Details id={id} option={chosen.value} onBack={() => chosen.value = undefined} />;
  }
  const pick = (option: Option) => option.fields?.length ? chosen.value = option : call(id, option);
  return (
    <ul class="moves">
      {calls?.options.map((option) => (
        <li key={option.id}>
          <button type="button" class="move" data-option={option.id} onClick={() => pick(option)}>
            <span class="grow">
              <span class="display">{say(option.label)}</span> <small>{say(option.detail!)}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function GmCalls() {
  const picked = useSignal((gameState.value as LuchadorState).active);
  const id = (fighters.value[picked.value ?? ""] ?? inScene.value[0])?.id;
  const choices = inScene.value.map((fighter) => ({
    value: fighter.id,
    label: fighter.name,
    art: <Portrait fighter={fighter} />,
  }));
  const Who = choices.length > MOST_CHIPS ? SelectField : ChoiceField;
  return (
    <Dialog title={t("luchador.tool.ringside")} wide footer={id && <EditButton id={id} />}>
      <div class="lucha-who">
        <Who
          label={t("luchador.ringside.who")}
          value={id}
          choices={choices}
          onChange={(value: string) => picked.value = value}
        />
      </div>
      {id && <CallsFor key={id} id={id} />}
    </Dialog>
  );
}
