/** Ticking what goes into a pack. A scene's box takes its fighters and pages along. */
import { useSignal } from "@preact/signals";
import { ArrowRight, Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { attempt } from "../../net/refusal.ts";
import type { PackContents, PackItem } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bound, TextField } from "../../ui/forms/fields.tsx";
import { t } from "../../ui/text.ts";
import { ItemName } from "./items.tsx";
import { fetchPack, type Source } from "./requests.ts";

interface Props {
  source: Source;
  contents: PackContents;
  /** It is for this table, and so needs no title. */
  copying?: boolean;
  onPack: (pack: Blob, title: string) => unknown;
}

export function Chooser({ source, contents, copying, onPack }: Props) {
  const { items } = contents;
  const [title, chosen] = [useSignal(contents.title), useSignal(new Set(items))];
  const scenes = items.filter(({ kind }) => kind === "scenes");
  const within = ({ id }: PackItem) => items.filter(({ scene }) => scene === id);
  const placed = new Set([...scenes, ...scenes.flatMap(within)]);
  const loose = items.filter((item) => !placed.has(item));

  const box = (label: ComponentChildren, shows: PackItem[], sets = shows) => {
    const ticked = shows.filter((item) => chosen.value.has(item)).length;
    const set = (on: boolean) =>
      chosen.value = new Set(items.filter((e) => sets.includes(e) ? on : chosen.value.has(e)));
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={ticked === shows.length}
          indeterminate={ticked > 0 && ticked < shows.length}
          onChange={(event) => set(event.currentTarget.checked)}
        />
        {label}
      </label>
    );
  };
  const boxes = (some: PackItem[]) =>
    some.length > 0 && (
      <ul>
        {some.map((item) => (
          <li key={item.kind + item.id}>{box(<ItemName item={item} />, [item])}</li>
        ))}
      </ul>
    );
  const make = () => {
    const named = title.value.trim() || contents.title;
    return attempt(fetchPack(source, [...chosen.value], named).then((it) => onPack(it, named)));
  };

  return (
    <Dialog
      title={copying ? contents.title : t("packs.make")}
      footer={
        <Button
          tone="primary"
          icon={copying ? ArrowRight : Download}
          disabled={!chosen.value.size}
          onClick={make}
        >
          {t(copying ? "packs.next" : "packs.download")}
        </Button>
      }
    >
      {!copying && <TextField label={t("packs.name")} {...bound(title)} maxLength={120} />}
      {box(<b>{t("packs.everything")}</b>, items)}
      <ul class="pack-choices">
        {scenes.map((scene) => (
          <li key={scene.id}>
            {box(<ItemName item={scene} />, [scene], [scene, ...within(scene)])}
            {boxes(within(scene))}
          </li>
        ))}
        {loose.length > 0 && <li>{box(t("packs.in_no_scene"), loose)}{boxes(loose)}</li>}
      </ul>
    </Dialog>
  );
}
