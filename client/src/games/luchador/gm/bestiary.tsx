import { useSignal } from "@preact/signals";
import { useQuery } from "../../../table/session/requests.ts";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { folded } from "../../../ui/input/folded.ts";
import { bound, TextField } from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import type { Listing } from "../wire.gen.ts";
import { blockName, BlockPortrait, weaponName } from "./block.tsx";
import { Spawn } from "./spawn.tsx";

/** By any words of its name, family, description, traits or weapons. */
function matches({ block, family }: Listing, search: string): boolean {
  const text = folded(
    [
      block.name,
      blockName(block),
      t(`luchador.family.${family}`),
      t(`luchador.about.${block.block}`),
      ...block.build.traits.map((trait) => t(`luchador.trait.${trait}`)),
      ...block.weapons.map(weaponName),
    ].join(" "),
  );
  return folded(search).split(/\s+/).every((word) => text.includes(word));
}

function Entry({ listing }: { listing: Listing }) {
  const { block } = listing;
  return (
    <li>
      <button type="button" onClick={() => openDialog(<Spawn listing={listing} />)}>
        <BlockPortrait block={block} />
        <span>
          <span class="display">{blockName(block)}</span>{" "}
          <small>{t(`luchador.about.${block.block}`)}</small>
        </span>
      </button>
    </li>
  );
}

export function BestiaryDialog() {
  const listings = useQuery({ kind: "bestiary" })?.listings;
  const search = useSignal("");
  const found = listings?.filter((each) => matches(each, search.value)) ?? [];
  return (
    <Dialog title={t("luchador.tool.bestiary")} wide>
      <TextField
        label={t("luchador.bestiary.search")}
        placeholder={t("luchador.bestiary.search_hint")}
        {...bound(search)}
        autofocus
      />
      {listings && !found.length && <p class="empty">{t("luchador.bestiary.none")}</p>}
      {[...Map.groupBy(found, ({ family }) => family)].map(([family, members]) => (
        <section key={family} class="stack">
          <h3>{t(`luchador.family.${family}`)}</h3>
          <ul class="lucha-bestiary">
            {members.map((each) => <Entry key={each.block.block} listing={each} />)}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
