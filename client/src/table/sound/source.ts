/** Where music gets its files and its time. Times are seconds by the source's own clock. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { inEffect } from "../feed/in-effect.ts";
import { connection, tableJson, tableRequest } from "../session/requests.ts";
import { events, shown } from "../store.ts";

export interface Source {
  /** Undefined while time stands still, or is not yet known. */
  now(): number | undefined;
  /** When the scene's music began. */
  musicSince(): number;
  /** When the fight on screen began, if that is known. */
  fightSince(): number | undefined;
  track(id: string): Promise<Blob>;
}

/** A device's clock may be wrong by minutes, or stop while it sleeps. */
function serverLead(): ReadonlySignal<number | undefined> {
  const lead = signal<number>();
  async function ask(): Promise<void> {
    const asked = Date.now();
    const { now } = await tableJson<{ now: number }>("clock");
    lead.value = now - (asked + Date.now()) / 2000;
  }
  connection.peek()!.socket.state.subscribe((state) => {
    if (state === "open") ask().catch(() => lead.value ??= connection.peek()!.clockLead);
  });
  return lead;
}

export function liveSource(): Source {
  const lead = serverLead();
  const bell = computed(() =>
    inEffect(events.value).findLast(({ kind }) => kind.endsWith(".begins"))
  );
  return {
    now() {
      const { me, control } = shown.value!;
      const behind = me.role === "spectator" ? control.delay : 0;
      return lead.value === undefined ? undefined : Date.now() / 1000 + lead.value - behind;
    },
    musicSince: () => shown.value!.stage.music_since,
    fightSince: () => bell.value?.at ? bell.value.at / 1000 : undefined,
    track: async (id) => (await tableRequest(`music/${id}`)).blob(),
  };
}
