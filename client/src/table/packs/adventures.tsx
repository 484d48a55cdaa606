/** The adventures that come with this table's game, as packs to import. */
import { BookOpen } from "lucide-preact";
import { useFetched } from "../../net/fetched.ts";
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
  const found = useFetched(listAdventures).value;
  if (!found?.length) return null;
  return (
    <section class="stack">
      <h3>{t("packs.adventures")}</h3>
      {found.map((each) => (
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
