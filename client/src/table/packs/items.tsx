import { Map as MapIcon, ScrollText, Swords } from "lucide-preact";
import type { PackItem } from "../../net/wire.gen.ts";
import { has, t } from "../../ui/text.ts";

const ICONS = { scenes: MapIcon, fighters: Swords, pages: ScrollText };

export function ItemName({ item: { kind, name, stage } }: { item: PackItem }) {
  const Icon = ICONS[kind];
  return (
    <span class="pack-name">
      <Icon aria-hidden="true" />
      <bdi>{name || t(has(`stage.${stage}`) ? `stage.${stage}` : "stage.untitled")}</bdi>
    </span>
  );
}
