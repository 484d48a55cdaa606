import { computed, effect, untracked } from "@preact/signals";
import { attempt } from "../../net/refusal.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { query } from "../session/requests.ts";
import { previewed, shown } from "../store.ts";

const previewing = computed(() => previewed.value !== undefined);

async function refresh(seat: string | null): Promise<void> {
  const view = await query({ kind: "preview", seat });
  if (previewed.value?.me.seat === seat) previewed.value = view;
}

effect(() => {
  if (!previewing.value || !shown.value) return;
  untracked(async () => {
    if (!await attempt(refresh(previewed.value!.me.seat))) previewed.value = undefined;
  });
});

/** Shows the table as this seat sees it or, without one, as spectators do. It follows play. */
export function preview(seat: string | null): void {
  closeDialog();
  attempt(query({ kind: "preview", seat }).then((view) => previewed.value = view));
}
