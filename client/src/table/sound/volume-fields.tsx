import { useId } from "preact/hooks";
import { hasCatalogue } from "../../ui/loading/catalogue.ts";
import { pageGame } from "../../ui/loading/parts.ts";
import { percent, t } from "../../ui/text.ts";
import { chime } from "./entries.tsx";
import { toggleMute } from "./output.ts";
import { muted, volumes } from "./settings.ts";

function VolumeField({ name, hint }: { name: keyof typeof volumes; hint?: string }) {
  const [id, volume] = [useId(), volumes[name]];
  return (
    <div class="field volume">
      <label for={id} class="field-label">{t(`sound.${name}`)}</label>
      <input
        id={id}
        type="range"
        step={5}
        value={volume.value}
        aria-valuetext={percent(volume.value / 100)}
        onInput={({ currentTarget }) => {
          volume.value = currentTarget.valueAsNumber;
          if (muted.value) toggleMute();
        }}
        onChange={name === "effects" ? chime : undefined}
      />
      <small class="muted">{hint}</small>
    </div>
  );
}

export function VolumeFields() {
  const own = `${pageGame()}.sound`;
  return (
    <div class="volumes">
      <VolumeField name="effects" hint={hasCatalogue(own) ? t(`${own}.effects`) : undefined} />
      <VolumeField name="music" hint={t("sound.music.help")} />
    </div>
  );
}
