import { fight } from "../../../table/store.ts";
import { SceneStatus } from "./scene-status.tsx";
import { Timeline } from "./timeline.tsx";

export function Tracker() {
  return fight.value.status === "running" ? <Timeline /> : <SceneStatus />;
}
