/** Opening a practice table from a seat. */
import { useSignal } from "@preact/signals";
import { Bot, Megaphone, Play, Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type HostedTable, postJson, request } from "../net/http.ts";
import { tableFragment } from "../net/links.ts";
import { attempt } from "../net/refusal.ts";
import { tableJson } from "../table/session/requests.ts";
import { me, roster } from "../table/store.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { bound, SelectField } from "../ui/forms/fields.tsx";
import { has, t } from "../ui/text.ts";
import { practices } from "./practice-links.ts";
import { startLessonAt } from "./progress.ts";

const ICONS = { bot: Bot, friend: Users, lesson: Megaphone };
type Mode = keyof typeof ICONS;

async function open(mode: Mode, fighter: string): Promise<void> {
  const wanted = postJson({ mode, fighter: fighter || null, name: t("practice.open") });
  const { id, game, keys } = await tableJson<HostedTable>("practice", wanted);
  const links = { id, key: keys.gm, back: location.hash };
  practices.value = { ...practices.value, [me.value.seat!]: links };
  if (mode === "lesson") startLessonAt(game, id);
  location.hash = tableFragment(id, keys.gm);
}

/** Drawn once the server says that the last practice table is still there. */
function CarryOn() {
  const last = practices.value[me.value.seat!];
  const there = useSignal(false);
  useEffect(() => {
    if (last) request(`api/tables/${last.id}`, last.key).then(() => there.value = true, () => {});
  }, []);
  if (!there.value) return null;
  return (
    <div class="field">
      <a class="button primary" href={tableFragment(last.id, last.key)}>
        <Play /> {t("practice.carry_on")}
      </a>
      <small class="muted">{t("practice.replaces")}</small>
    </div>
  );
}

export function PracticeDialog() {
  const own = roster.value.filter(({ id }) => me.value.fighters.includes(id));
  const copyable = own.find(({ hidden, secret, offstage }) => !(hidden || secret || offstage));
  const fighter = useSignal(copyable?.id ?? "");
  const choices = [
    ...own.map(({ id, name }) => ({ value: id, label: t("practice.copy", { name }) })),
    { value: "", label: t("practice.ready_made") },
  ];
  const way = (mode: Mode) => (
    <div class="field">
      <Button icon={ICONS[mode]} onClick={() => attempt(open(mode, fighter.value))}>
        {t(`practice.${mode}`)}
      </Button>
      <small class="muted">{t(`practice.${mode}.about`)}</small>
    </div>
  );
  return (
    <Dialog title={t("practice.open")}>
      <p>{t("practice.about")}</p>
      {own.length > 0 && (
        <SelectField label={t("practice.fighter")} {...bound(fighter)} choices={choices} />
      )}
      {way("bot")}
      {way("friend")}
      {has("guide.offer") && way("lesson")}
      <CarryOn />
    </Dialog>
  );
}
