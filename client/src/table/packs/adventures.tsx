/** The adventures that come with this table's game, as packs to import. */
import { useSignal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Adventure } from "../../net/http.ts";
import { attempt } from "../../net/refusal.ts";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { Preview } from "./preview.tsx";
import { fetchAdventure, listAdventures } from "./requests.ts";

async function preview({ id }: Adventure): Promise<void> {
  openDialog(<Preview pack={await fetchAdventure(id)} />);
}

export function Adventures() {
  const found = useSignal<Adventure[]>([]);
  useEffect(() => void attempt(listAdventures().then((all) => found.value = all)), []);
  if (!found.value.length) return null;
  return (
    <section class="stack">
      <h3>{t("packs.adventures")}</h3>
      {found.value.map((each) => (
        <Button
          key={each.id}
          icon={BookOpen}
          onClick={() => attempt(preview(each))}
        >
          {each.title}
        </Button>
      ))}
    </section>
  );
}
