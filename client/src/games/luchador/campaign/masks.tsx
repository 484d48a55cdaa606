/** A luchador's own mask, a second identity, and losing the mask. */
import { VenetianMask } from "lucide-preact";
import { send } from "../../../table/session/requests.ts";
import { isGm } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import {
  closeAllDialogs,
  confirmThen,
  Dialog,
  openDialog,
  useCloseDialog,
} from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { CheckField, TextField } from "../../../ui/forms/fields.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { MaskArt } from "../mask.tsx";
import type { Alias } from "../wire.gen.ts";
import type { Subject } from "./career.tsx";
import { type Look, LookFields, lookOf, MaskDesigner, surprise } from "./mask-designer.tsx";
import { words } from "./terms.ts";

function NewAlias({ id }: { id: string }) {
  const close = useCloseDialog();
  const first = { name: "", lasting: false, mask: surprise() };
  const [alias, set, forget] = useDraft(first, `alias/${id}`);
  const take = async () => {
    if (!await send({ kind: "take_alias", fighter: id, ...alias })) return;
    close();
    forget();
  };
  const go = (
    <Button tone="primary" disabled={!alias.name.trim()} onClick={take}>
      {words("alias.wear")}
    </Button>
  );
  return (
    <Dialog title={words("alias.new")} wide footer={go}>
      <p>{words("alias.explained")}</p>
      <MaskDesigner mask={alias.mask} onChange={(mask) => set({ mask })}>
        <TextField
          label={words("alias.name")}
          value={alias.name}
          maxLength={60}
          onChange={(name) => set({ name })}
        />
        <CheckField
          label={words("alias.lasting")}
          hint={words("alias.lasting_hint")}
          value={alias.lasting}
          onChange={(lasting) => set({ lasting })}
        />
      </MaskDesigner>
    </Dialog>
  );
}

function SecondIdentity({ id, profile, alias }: Subject & { alias: Alias }) {
  const { name, worn, fame } = alias;
  const sort = alias.lasting ? "lasting" : "temporary";
  const reveal = () =>
    confirmThen(
      words(`alias.reveal_question.${sort}`, { name, fame }),
      words("alias.reveal"),
      () => send({ kind: "reveal_alias", fighter: id }),
    );
  return (
    <div class="card row">
      <MaskArt mask={alias.mask} />
      <p class="career-alias">
        <b class="display">{name}</b> {worn && <span class="chip">{words("alias.worn")}</span>}
        <br />
        {words(`alias.is.${sort}`, { fame, heat: worn ? profile.heat : profile.other_heat })}{" "}
        {worn && words("alias.own_heat", { name: profile.name, heat: profile.other_heat })}
      </p>
      <Button onClick={() => send({ kind: "wear_alias", fighter: id, worn: !worn })}>
        {words(worn ? "alias.remove" : "alias.wear")}
      </Button>
      <Button onClick={reveal}>{words("alias.reveal")}</Button>
    </div>
  );
}

function Unmasking({ id, profile: { alias, unmasked, ...own } }: Subject) {
  const { name } = alias?.worn ? alias : own;
  const unmask = () =>
    confirmThen(
      words("unmask.question", { name }),
      words("unmask.verb"),
      () => {
        // The sheet would hide the unmasking, and the check that comes before it.
        closeAllDialogs();
        send({ kind: "unmask", fighter: id });
      },
    );
  const restore = () => send({ kind: "restore_mask", fighter: id });
  return unmasked && !alias?.worn
    ? <Button onClick={restore}>{words("unmask.restore")}</Button>
    : <Button tone="danger" onClick={unmask}>{words("unmask.verb")}</Button>;
}

export function Masks({ id, profile }: Subject) {
  const [changes, setLook, forget] = useDraft<Partial<Look>>({}, `mask/${id}`);
  const look = { ...lookOf(profile), ...changes };
  const changed = Object.keys(changes).length > 0;
  const save = async () => {
    if (!await send({ kind: "restyle", fighter: id, ...look })) return;
    forget();
    toast(words("mask.saved"));
  };
  return (
    <div class="stack">
      {profile.unmasked && <p class="notice">{words("unmask.state")}</p>}
      {profile.alias && <SecondIdentity id={id} profile={profile} alias={profile.alias} />}
      <LookFields look={look} onChange={setLook} />
      <div class="row save-row ruled career-till">
        {isGm.value && <Unmasking id={id} profile={profile} />}
        {!profile.alias && (
          <Button
            icon={VenetianMask}
            onClick={() => openDialog(<NewAlias id={id} />)}
          >
            {words("alias.new")}
          </Button>
        )}
        {changed && <Button onClick={forget}>{words("discard")}</Button>}
        <Button tone="primary" disabled={!look.name.trim()} onClick={save}>
          {words("mask.save")}
        </Button>
      </div>
    </div>
  );
}
