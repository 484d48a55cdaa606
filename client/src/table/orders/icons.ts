import { Crosshair, Footprints, Grab, Shield, Split, Swords } from "lucide-preact";
import type { Order } from "../../net/wire.gen.ts";
import type { Icon } from "../../ui/button.tsx";

export type Task = Order["task"];

export const TASK_ICONS: Record<Task, Icon> = {
  attack: Swords,
  spread: Split,
  hold: Grab,
  guard: Shield,
  shoot: Crosshair,
  flee: Footprints,
};
