import { computed } from "@preact/signals";
import { fragment } from "../../net/links.ts";
import { media } from "../../ui/input/media.ts";
import { stored } from "../../ui/saved/stored.ts";
import type { Level } from "./beats.ts";

const reduced = media("(prefers-reduced-motion: reduce)");

export const LEVELS = ["full", "brief", "off"] as const;
/** An overlay has no options, so its link may say. */
const linked = LEVELS.find((level) => level === fragment.get("motion"));

export const chosenLevel = stored<Level | undefined>("motion", undefined);

/** How much motion this viewer sees. Until they choose, their system's setting decides. */
export const motionLevel = computed(() =>
  chosenLevel.value ?? linked ?? (reduced.value ? "off" : "full")
);
