/** What this browser keeps of a seat. All of its tabs share it, so that they take only one. */
import type { Signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { storedAcrossTabs } from "../../ui/saved/stored.ts";

export class HeldSeat {
  readonly token: Signal<string | null>;
  /** Made up here before the first hello, so that a seat is not lost with the reply. */
  readonly device: Signal<string | null>;

  /** A browser may hold several seats: one by each role's link, and one by each seat's own. */
  constructor(table: string, roleOrKey: string) {
    this.token = storedAcrossTabs<string | null>(`seat:${table}:${roleOrKey}`, null);
    this.device = storedAcrossTabs<string | null>(`device:${table}:${roleOrKey}`, null);
  }

  deviceSecret(): string {
    return this.device.value ??= nanoid();
  }
}
