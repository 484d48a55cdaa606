/** Where big moments are drawn. Everything else in this folder loads on demand. */
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";

export const onShow = signal<ComponentChild>();

export function MomentLayer() {
  return <>{onShow.value}</>;
}
