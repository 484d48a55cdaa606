/**
 * Intents that the server has not yet acknowledged. They outlive a reload and keep their ids, so a
 * resend applies once. One is in flight at a time, so a retry never overtakes a later move.
 */
import type { Signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { sentByPress } from "../ui/input/presses.ts";
import { storedInTab } from "../ui/saved/stored.ts";
import type { Intent } from "./intents.ts";
import { attempt, type Reason, Refusal } from "./refusal.ts";

export interface Pending {
  id: string;
  /** The seat that it was made in. */
  seat?: string | null;
  /** The last change that had been seen then, so the server need not look for its id before that. */
  since?: number;
  intent: Intent;
}

export class Outbox {
  readonly pending: Signal<Pending[]>;
  private seat?: string | null;
  private readonly waiting = new Map<string, PromiseWithResolvers<void>>();

  constructor(private readonly transmit: (entry: Pending) => void) {
    this.pending = storedInTab<Pending[]>("outbox", []);
    for (const { id } of this.pending.value) attempt(this.outcome(id));
  }

  add(intent: Intent, since?: number): Promise<void> {
    const id = nanoid();
    this.pending.value = [...this.pending.value, { id, seat: this.seat, since, intent }];
    if (this.pending.value.length === 1) this.sendNext();
    return sentByPress(this.outcome(id));
  }

  /**
   * What another seat left unsent in this tab is refused, not sent as this one's.
   * A store that has lost changes can be at an earlier `seq` than an intent was made at.
   */
  resume(seat: string | null, seq: number): void {
    this.seat = seat;
    this.pending.value = this.pending.value.map((entry) => ({
      ...entry,
      since: Math.min(entry.since ?? 0, seq),
    }));
    const others = this.pending.value.filter((entry) => entry.seat !== seat);
    for (const { id } of others) this.finish(id, { code: "other_seat" });
  }

  sendNext(): void {
    const [next] = this.pending.value;
    if (next) this.transmit(next);
  }

  settle(id: string, refused?: Reason): void {
    if (!this.waiting.has(id)) return;
    this.finish(id, refused);
    this.sendNext();
  }

  private finish(id: string, refused?: Reason): void {
    const outcome = this.waiting.get(id)!;
    this.waiting.delete(id);
    this.pending.value = this.pending.value.filter((entry) => entry.id !== id);
    if (refused) outcome.reject(new Refusal(refused));
    else outcome.resolve();
  }

  private outcome(id: string): Promise<void> {
    const outcome = Promise.withResolvers<void>();
    this.waiting.set(id, outcome);
    return outcome.promise;
  }
}
