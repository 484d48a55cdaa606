/** Asking the GM for a seat back, and waiting for the answer. */
import { signal } from "@preact/signals";
import { postJson, request, requestJson } from "../../net/http.ts";
import { Refusal } from "../../net/refusal.ts";
import type { HeldSeat } from "../session/held-seat.ts";

export interface ReturnStatus {
  status: "waiting" | "seated";
  name: string;
  code?: string;
}

const ENDINGS = ["request_declined", "request_lapsed", "no_such_table"];

export class ReturnRequest {
  readonly status = signal<ReturnStatus>();
  readonly refusal = signal<Refusal>();
  private readonly path: string;
  /** Only the latest call's answer counts. */
  private calls = 0;

  constructor(table: string, private readonly key: string, private readonly held: HeldSeat) {
    this.path = `api/tables/${table}/return`;
  }

  async ask(seat: string): Promise<void> {
    const wanted = postJson({ seat, device: this.held.deviceSecret() });
    await this.settle(requestJson(this.path, this.key, wanted));
  }

  async withdraw(): Promise<void> {
    const withdrawn = request(this.path, this.held.deviceSecret(), { method: "DELETE" });
    await this.settle(withdrawn.then(() => undefined));
  }

  /** Finds a request that was made before a reload, or in another tab, too. */
  async check(): Promise<void> {
    const [device, call] = [this.held.device.peek(), this.calls];
    if (!device) return;
    const answer = await requestJson<ReturnStatus>(this.path, device).catch((no: Refusal) => no);
    if (call !== this.calls) return;
    if (!(answer instanceof Refusal)) return this.show(answer);
    const waiting = this.status.peek();
    if (waiting) this.show(ENDINGS.includes(answer.code) ? undefined : waiting, answer);
  }

  private async settle(answer: Promise<ReturnStatus | undefined>): Promise<void> {
    this.calls++;
    await answer.then((now) => this.show(now), (no) => this.show(this.status.peek(), no));
    this.calls++;
  }

  private show(status?: ReturnStatus, refusal?: Refusal): void {
    this.status.value = status;
    this.refusal.value = refusal;
  }
}
