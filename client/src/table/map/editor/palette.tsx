/** The editor's tools, and the choices of the one in hand. */
import {
  BrickWall,
  EyeOff,
  Grid3x3,
  Layers2,
  Magnet,
  MousePointer2,
  Package,
  Pencil,
  SquareDashed,
  SquareDashedMousePointer,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../../../ui/button.tsx";
import {
  bound,
  CheckField,
  ChoiceField,
  NumberField,
  TextField,
} from "../../../ui/forms/fields.tsx";
import { t } from "../../../ui/text.ts";
import { lookName, PropArt } from "../art/props.tsx";
import type { MapController } from "../controller.ts";
import type { Scene, Wall } from "../../../net/wire.gen.ts";
import { ToolButton } from "../input/toolbar.tsx";
import { brush, mark, platform, prop, wall, zone } from "./drawing.tsx";
import { propLooks } from "./props.ts";
import { lasso } from "./selecting.tsx";

const TOOLS = [
  { name: "lasso", icon: SquareDashedMousePointer, use: lasso },
  { name: "platform", icon: Layers2, use: platform },
  { name: "wall", icon: BrickWall, use: wall },
  { name: "zone", icon: SquareDashed, use: zone },
  { name: "prop", icon: Package, use: prop },
  { name: "mark", icon: Pencil, use: mark },
];
const WALL_LOOKS: Wall["look"][] = ["wall", "door", "ropes"];
const INKS = [0, 1, 2, 3, 4, 5, 6, 7];

export function wallChoices() {
  return WALL_LOOKS.map((value) => ({ value, label: t(`map.look.${value}`) }));
}

export function Palette({ map, scene }: { map: MapController; scene: Scene }) {
  const tool = map.tool.value?.name;
  const toggle = (held: { value: boolean }) => (
    { "aria-pressed": held.value, onClick: () => held.value = !held.value }
  );
  const Choices = CHOICES.get(tool ?? "");
  return (
    <>
      <div class="map-bar" role="group" aria-label={t("map.edit.tools")}>
        <IconButton
          icon={MousePointer2}
          label={t("map.tool.move")}
          aria-pressed={!tool}
          onClick={() => map.use(undefined)}
        />
        {TOOLS.map((each) => <ToolButton key={each.name} map={map} {...each} />)}
        <hr />
        <IconButton
          icon={Grid3x3}
          label={t("map.edit.grid")}
          aria-pressed={scene.grid}
          onClick={() => map.send({ kind: "set_scene", scene: scene.id, grid: !scene.grid })}
        />
        <IconButton icon={Magnet} label={t("map.edit.snap")} {...toggle(map.snapping)} />
        <IconButton icon={EyeOff} label={t("map.edit.draw_hidden")} {...toggle(brush.hidden)} />
      </div>
      {Choices && (
        <div class="map-bar map-choices">
          <Choices />
        </div>
      )}
    </>
  );
}

const CHOICES = new Map(Object.entries({
  platform: () => (
    <NumberField label={t("map.edit.height")} min={-500} max={500} {...bound(brush.height)} />
  ),
  zone: () => <TextField label={t("map.edit.name")} maxLength={60} {...bound(brush.zone)} />,
  wall: () => (
    <>
      <ChoiceField
        label={t("map.edit.look")}
        hideLabel
        choices={wallChoices()}
        {...bound(brush.wall)}
      />
      <CheckField label={t("map.edit.boxed")} {...bound(brush.boxed)} />
    </>
  ),
  prop: () => (
    <>
      {propLooks.map((look) => (
        <Swatch key={look} name={lookName(look)} held={brush.prop} value={look}>
          <PropArt look={look} />
        </Swatch>
      ))}
    </>
  ),
  mark: () => (
    <>
      {INKS.map((ink) => (
        <Swatch key={ink} name={t(`map.ink.${ink}`)} held={brush.ink} value={ink}>
          <circle
            class={`ink-${ink}`}
            cx={10}
            cy={10}
            r={8}
            fill="var(--pen)"
            stroke="currentcolor"
          />
        </Swatch>
      ))}
    </>
  ),
}));

interface SwatchProps<Value> {
  name: string;
  held: { value: Value };
  value: Value;
  children: ComponentChildren;
}

function Swatch<Value>({ name, held, value, children }: SwatchProps<Value>) {
  return (
    <Button
      tone="quiet"
      class="icon-only map-swatch"
      aria-label={name}
      title={name}
      aria-pressed={held.value === value}
      onClick={() => held.value = value}
    >
      <svg viewBox="-1 -1 22 22" aria-hidden="true">{children}</svg>
    </Button>
  );
}
