/** Everything that can be done to one fighter, by its player or by the GM. */
import { Copy, Download, LogOut, Trash2 } from "lucide-preact";
import type { SetFighters } from "../../net/requests.gen.ts";
import type { Intent } from "../../net/intents.ts";
import { attempt } from "../../net/refusal.ts";
import type { FighterView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog } from "../../ui/dialog.tsx";
import { useDialogDraft } from "../../ui/forms/draft.ts";
import { boundTo, CheckField, SelectField, TextField } from "../../ui/forms/fields.tsx";
import { download } from "../../ui/forms/files.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { sentByPress } from "../../ui/input/presses.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { t } from "../../ui/text.ts";
import { ValueEditor } from "../gm/values.tsx";
import { sceneChoices } from "../map/scene-choices.ts";
import { query, send, sendAndClose } from "../session/requests.ts";
import { privateScene } from "../open-scene.ts";
import { MusicField } from "../sound/music-field.tsx";
import { control, fighters, guests, isGm, ownerOf, stage } from "../store.ts";
import { OfferField } from "./offer.tsx";
import { PortraitField } from "./portrait-field.tsx";
import { SideField } from "./side-field.tsx";

type Props = { fighter: FighterView };

const SWITCHES = ["hidden", "secret", "benched", "npc"] as const;

async function exportCharacter(fighter: string): Promise<void> {
  const { name, text } = await query({ kind: "export_character", fighter });
  download(name, new Blob([text], { type: "application/json" }));
}

function Autopilot({ fighter: { id } }: Props) {
  return (
    <CheckField
      label={t("manage.autopilot")}
      value={control.value.autopilot.includes(id)}
      onChange={(on) => send({ kind: "autopilot", fighter: id, on })}
    />
  );
}

function Theme({ fighter: { id, theme } }: Props) {
  return <MusicField kind="theme" path={`fighters/${id}/theme`} track={theme} />;
}

function Presence({ fighter }: Props) {
  const change = (fields: Omit<SetFighters, "kind" | "fighters">) =>
    send({ kind: "set_fighters", fighters: [fighter.id], ...fields });
  return (
    <div class="stack">
      <SelectField
        label={t("manage.player")}
        value={ownerOf(fighter.id)?.id ?? ""}
        choices={[
          { value: "", label: t("manage.nobody") },
          ...guests.value.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onChange={(seat) => send({ kind: "assign", fighter: fighter.id, seat: seat || null })}
      />
      <SelectField
        label={t("manage.scene")}
        value={fighter.scene ?? ""}
        choices={sceneChoices(stage.value, t("manage.follows"))}
        onChange={(scene) => change({ scene: scene || null })}
      />
      <Autopilot fighter={fighter} />
      {!fighter.npc && !fighter.secret && (
        <OfferField
          value={control.value.offered.includes(fighter.id)}
          onChange={(offered) => change({ offered })}
        />
      )}
      {SWITCHES.map((name) => (
        <CheckField
          key={name}
          label={t(`manage.${name}`)}
          hint={t(`term.fighter.${name}`)}
          {...boundTo(fighter, name, change)}
        />
      ))}
    </div>
  );
}

function Identity({ fighter }: Props) {
  // Only what was typed is sent, because a ready-made name is shown translated.
  const [typed, set] = useDialogDraft<Partial<Record<"name" | "side" | "note", string>>>(
    {},
    `identity/${fighter.id}`,
  );
  const bind = (field: keyof typeof typed) => ({
    value: typed[field] ?? fighter[field],
    onChange: (value: string) => set({ [field]: value }),
  });
  const save = () => sendAndClose({ kind: "set_fighters", fighters: [fighter.id], ...typed });
  return (
    <Form onSubmit={save}>
      <PortraitField fighter={fighter} />
      <Theme fighter={fighter} />
      <TextField label={t("manage.name")} maxLength={60} required {...bind("name")} />
      <SideField {...bind("side")} />
      <TextField label={t("manage.note")} maxLength={5000} multiline {...bind("note")} />
      <Button tone="primary" type="submit">{t("ui.save")}</Button>
    </Form>
  );
}

function Buttons({ fighter: { id } }: Props) {
  const scene = privateScene.value;
  const finish = (intent: Intent) => () => {
    closeDialog();
    send(intent);
  };
  return (
    <>
      <Button icon={Download} onClick={() => attempt(sentByPress(exportCharacter(id)))}>
        {t("manage.export")}
      </Button>
      {isGm.value
        ? (
          <>
            <Button
              icon={Copy}
              onClick={finish({ kind: "duplicate_fighters", fighters: [id], scene })}
            >
              {t("manage.duplicate")}
            </Button>
            <Button
              tone="danger"
              icon={Trash2}
              onClick={finish({ kind: "remove_fighters", fighters: [id] })}
            >
              {t("manage.remove")}
            </Button>
          </>
        )
        : (
          <Button icon={LogOut} onClick={finish({ kind: "assign", fighter: id, seat: null })}>
            {t("manage.release")}
          </Button>
        )}
    </>
  );
}

export function ManageFighter({ id }: { id: string }) {
  const fighter = fighters.value[id];
  if (!fighter) return <Dialog title={t("manage.gone")}>{t("refusal.unknown_fighter")}</Dialog>;
  const tabs = [
    { id: "presence", label: t("manage.presence"), content: <Presence fighter={fighter} /> },
    { id: "values", label: t("manage.values"), content: <ValueEditor fighter={id} /> },
    { id: "identity", label: t("manage.identity"), content: <Identity fighter={fighter} /> },
  ];
  return (
    <Dialog title={fighter.name} footer={<Buttons fighter={fighter} />}>
      {isGm.value ? <Tabs label={fighter.name} tabs={tabs} /> : (
        <div class="stack">
          <PortraitField fighter={fighter} />
          <Theme fighter={fighter} />
          <Autopilot fighter={fighter} />
        </div>
      )}
    </Dialog>
  );
}
