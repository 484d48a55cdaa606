/** Choosing a painting, or uploading a picture. */
import { ImageUp } from "lucide-preact";
import { FileButton, PICTURES } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { upload } from "../session/upload.tsx";
import { type Painting, paintingsOffered } from "./art/paintings.ts";
import { Backdrop } from "./backdrop.tsx";

interface PaintingsProps {
  label: string;
  /** Left out where a press is an action and not a choice. */
  chosen?: Painting | null;
  onPick(painting: Painting): unknown;
}

export function Paintings({ label, chosen, onPick }: PaintingsProps) {
  return (
    <div class="grid story-paintings" role="group" aria-label={label}>
      {paintingsOffered().map((painting) => (
        <button
          key={painting}
          type="button"
          class="map-poster"
          aria-pressed={chosen === undefined ? undefined : painting === chosen}
          onClick={() => onPick(painting)}
        >
          <Backdrop painting={painting} picture={null} />
          <span class="display">{t(`stage.${painting}`)}</span>
        </button>
      ))}
    </div>
  );
}

interface UploadProps {
  use: "backdrop" | "portrait";
  onStored(id: string, file: File): unknown;
}

export function UploadButton({ use, onStored }: UploadProps) {
  const store = async (file: File) => {
    const path = use === "portrait" ? "pictures?portrait" : "pictures";
    const stored = await upload<{ id: string }>(path, file);
    if (stored) onStored(stored.id, file);
  };
  return (
    <FileButton icon={ImageUp} accept={PICTURES} onPick={store}>
      {t(`story.upload.${use}`)}
    </FileButton>
  );
}
