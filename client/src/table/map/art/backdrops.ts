/** The ready stages' floors, each fetched when it is first shown. */
import type { ComponentType } from "preact";
import { lazy } from "../../../ui/loading/lazy.tsx";

const art = (load: () => Promise<ComponentType>) => lazy(load, []);

export const backdrops = new Map([
  ["ring", art(async () => (await import("./ring.tsx")).Ring)],
  ["cage", art(async () => (await import("./ring.tsx")).Cage)],
  ["warehouse", art(async () => (await import("./warehouse.tsx")).Warehouse)],
  ["rooftop", art(async () => (await import("./rooftop.tsx")).Rooftop)],
  ["teahouse", art(async () => (await import("./teahouse.tsx")).Teahouse)],
  ["temple", art(async () => (await import("./temple.tsx")).Temple)],
]);
