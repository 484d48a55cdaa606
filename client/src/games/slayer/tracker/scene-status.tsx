/** Between conflicts: where the scene stands. */
import { isGm } from "../../../table/store.ts";
import { Button } from "../../../ui/button.tsx";
import { Term } from "../../../ui/display/term.tsx";
import { t } from "../../../ui/text.ts";
import { hideAndBench, present, slayerState } from "../state.ts";

const PHASES = ["framing", "setting", "developing", "ending", "voting"];

export function UnitCount({ units = slayerState.value.units }: { units?: number }) {
  const { players } = slayerState.value;
  return (
    <Term name="slayer.units">
      {t("slayer.scene_status.players", { count: players })} ·{" "}
      {t("slayer.scene_status.units", { count: units })}
    </Term>
  );
}

export function SceneStatus() {
  const { scene, act, phase, place, stakes, left_over } = slayerState.value;
  const leftOver = present.value.filter(({ id }) => left_over.includes(id));
  return (
    <div class="sl-scene-status">
      <p class="sl-seal sl-great">
        <small>{t("slayer.scene_status.scene")}</small> {scene}
      </p>
      <div class="grow">
        <h2>{place || t(`slayer.act.${act}`)}</h2>
        <p class="muted">
          {stakes && t("slayer.scene_status.stakes", { stakes })}
          <span class={stakes && "roomy"}>
            {stakes && " · "}
            <UnitCount />
          </span>
        </p>
        <ol class="sl-phases">
          {PHASES.map((each) => (
            <li key={each} aria-current={each === phase && "step"}>
              <Term name={`slayer.${each}`}>{t(`slayer.phase.${each}`)}</Term>
            </li>
          ))}
        </ol>
      </div>
      {leftOver.length > 0 && isGm.value && (
        <Button small onClick={() => hideAndBench(leftOver)}>
          {t("slayer.scene_status.clear")}
        </Button>
      )}
    </div>
  );
}
