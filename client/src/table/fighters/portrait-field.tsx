import { ImageOff, ImageUp } from "lucide-preact";
import { attempt } from "../../net/refusal.ts";
import type { FighterView } from "../../net/wire.gen.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton, PICTURES } from "../../ui/forms/files.tsx";
import { t } from "../../ui/text.ts";
import { tableRequest } from "../session/requests.ts";
import { upload } from "../session/upload.tsx";
import { Portrait } from "./portrait.tsx";

export function PortraitField({ fighter }: { fighter: FighterView }) {
  const path = `fighters/${fighter.id}/portrait`;
  return (
    <div class="row" style={{ "--portrait": "72px" }}>
      <Portrait fighter={fighter} />
      <FileButton icon={ImageUp} accept={PICTURES} onPick={(file) => upload(path, file)}>
        {t("map.edit.portrait")}
      </FileButton>
      {fighter.portrait && (
        <Button
          icon={ImageOff}
          onClick={() => attempt(tableRequest(path, { method: "DELETE" }))}
        >
          {t("map.edit.no_portrait")}
        </Button>
      )}
    </div>
  );
}
