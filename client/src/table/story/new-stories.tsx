import type { AddScene } from "../../net/requests.gen.ts";
import { t } from "../../ui/text.ts";
import { Paintings, UploadButton } from "./pickers.tsx";

/** In the list of scenes: the ways to start a story. */
export function NewStories({ add }: { add(fields: Omit<AddScene, "kind">): unknown }) {
  const pictured = (picture: string, { name }: File) =>
    add({ name: name.replace(/\.\w+$/, "").slice(0, 60), story: { picture } });
  return (
    <>
      <h3>{t("story.new")}</h3>
      <Paintings label={t("story.new")} onPick={(painting) => add({ story: { painting } })} />
      <div class="row">
        <UploadButton use="backdrop" onStored={pictured} />
        <p class="muted">{t("story.new.about")}</p>
      </div>
    </>
  );
}
