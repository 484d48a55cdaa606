/** Keeps the store in step with the server. */
import { batch, signal } from "@preact/signals";
import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import { nanoid } from "nanoid";
import type { Query } from "../../net/intents.ts";
import { Outbox } from "../../net/outbox.ts";
import { type Reason, Refusal } from "../../net/refusal.ts";
import { Socket } from "../../net/socket.ts";
import type { EventView, View } from "../../net/wire.gen.ts";
import { t } from "../../ui/text.ts";
import { toast } from "../../ui/toasts.tsx";
import { catchUp, handOver } from "../motion/hand-over.ts";
import type { HeldSeat } from "./held-seat.ts";
import { type Noise, noise, relayed } from "./requests.ts";
import { restored, type Shared } from "./restore.ts";
import { arrivals, events, hasEarlier, presence, shown } from "../store.ts";

export interface Relayed {
  kind: "drag" | "ping";
  piece?: string;
  scene?: string;
  x: number;
  y: number;
}

type Moment = { seq: number; events: EventView[] };
type Snapshot = Moment & { view: View; seat_token: string | null; rewound: boolean };
type Patch = Moment & Shared & { ops: JSONPatchDocument };
type Reject = Reason & { id: string | null; retry: boolean };
type Frame =
  | ({ type: "snapshot" } & Snapshot)
  | ({ type: "patch" } & Patch)
  | ({ type: "reject" } & Reject)
  | ({ type: "signal"; seat: string } & Relayed)
  | { type: "ack"; id: string }
  | { type: "result"; id: string; result: unknown }
  | { type: "presence"; seats: string[]; spectators: number }
  | { type: "status"; store: "up" | "down" | "full" }
  | { type: "storage"; percent: number | null }
  | { type: "crowd"; noise: Noise[] }
  | { type: "pong" };

export interface Admission {
  table: string;
  key: string;
  name: string;
  held: HeldSeat;
}

const KEPT_EVENTS = 600;
/** A snapshot brings about this many events, from no more than this many changes. */
const SNAPSHOT = { events: 100, changes: 200 };
const RETRY_MS = 1000;
/** The server hangs up with these, but a later hello may do better. */
const PASSING = ["no_hello", "flooding"];

export class Connection {
  readonly socket: Socket<Frame>;
  readonly outbox: Outbox;
  readonly store = signal<"up" | "down" | "full">("up");
  /** How full the table is, when that is worth telling its GM. */
  readonly storage = signal<number | null>(null);
  /** Why the server last hung up. With `final`, there is no use in trying again. */
  readonly dismissal = signal<{ refusal: Refusal; final: boolean }>();
  /** Seconds by which the server's clock is ahead of this one. */
  clockLead = 0;
  /** The last change that has been received. */
  seq?: number;
  private token: string | null;
  private readonly questions = new Map<string, PromiseWithResolvers<unknown> & { query: Query }>();

  constructor(private readonly admission: Admission) {
    const { table, key, name, held } = admission;
    this.token = held.token.peek();
    const device = held.deviceSecret();
    const hello = () => ({
      type: "hello",
      key,
      name,
      seat_token: this.token,
      // Once in, a page keeps to its own seat, whichever one the browser has come to hold.
      device: this.seq === undefined ? device : undefined,
      since: this.seq,
    });
    this.socket = new Socket(`ws/${table}`, hello, (frame) => batch(() => this.receive(frame)));
    this.outbox = new Outbox((entry) => this.sendIfOpen("intent", entry));
  }

  /** A seat's token still works after its link has been replaced. */
  get key(): string {
    return this.token ?? this.admission.key;
  }

  /** So that the link can be used afresh. Another tab may have a newer seat, which is kept. */
  forgetSeat(): void {
    const { token } = this.admission.held;
    if (token.peek() === this.token) token.value = null;
  }

  ask(query: Query): Promise<unknown> {
    const id = nanoid();
    const question = { ...Promise.withResolvers<unknown>(), query };
    this.questions.set(id, question);
    this.sendIfOpen("query", { id, query });
    return question.promise.finally(() => this.questions.delete(id));
  }

  private sendIfOpen(type: string, fields: object): void {
    if (this.socket.state.peek() === "open") this.socket.send({ type, ...fields });
  }

  private resend(): void {
    this.outbox.sendNext();
    for (const [id, { query }] of this.questions) this.sendIfOpen("query", { id, query });
  }

  private receive(frame: Frame): unknown {
    switch (frame.type) {
      case "snapshot":
        return this.adopt(frame);
      case "patch":
        return this.patch(frame);
      case "reject":
        return this.rejected(frame);
      case "ack":
        return this.outbox.settle(frame.id);
      case "result":
        return this.questions.get(frame.id)?.resolve(frame.result);
      case "presence":
        return presence.value = frame;
      case "signal":
        return relayed.value = frame;
      case "crowd":
        return noise.value = frame.noise;
      case "storage":
        return this.storage.value = frame.percent;
      case "status":
        return this.store.value = frame.store;
    }
  }

  private adopt(snapshot: Snapshot): void {
    if (snapshot.rewound) {
      events.value = [];
      toast(t("link.rewound"), "bad");
    }
    if (snapshot.seq - (this.seq ?? 0) > SNAPSHOT.changes) {
      // Those that are held may not reach the snapshot's, and the feed would have a hole.
      events.value = [];
      hasEarlier.value = true;
    }
    if (snapshot.events.length >= SNAPSHOT.events) hasEarlier.value = true;
    this.token = this.admission.held.token.value = snapshot.seat_token;
    this.outbox.resume(snapshot.view.me.seat, snapshot.seq);
    this.advance(snapshot, snapshot.view);
    catchUp();
    this.dismissal.value = undefined;
    if (this.socket.state.peek() === "open") return;
    this.store.value = "up";
    this.storage.value = null;
    this.socket.established();
    this.resend();
  }

  private patch(patch: Patch): void {
    let view: View;
    try {
      view = immutableJSONPatch(shown.value, patch.ops);
    } catch (error) {
      console.error("A patch did not fit the view; fetching a new snapshot", error);
      return this.socket.reconnect();
    }
    this.clockLead = (patch.at - Date.now()) / 1000;
    const told = restored(patch.events, patch, view);
    const change = { before: shown.value!, after: view, events: told };
    this.advance({ seq: patch.seq, events: told }, view);
    handOver(change);
    if (told.length) arrivals.value = told;
  }

  private advance(moment: Moment, view: View): void {
    this.seq = moment.seq;
    shown.value = view;
    if (!moment.events.length) return;
    events.value = events.value.concat(moment.events).slice(-KEPT_EVENTS);
    if (events.value.length === KEPT_EVENTS) hasEarlier.value = true;
  }

  private rejected(reject: Reject): void {
    if (reject.id === null) {
      const final = !reject.retry && !PASSING.includes(reject.code);
      this.dismissal.value = { refusal: new Refusal(reject), final };
      if (final) this.socket.stop();
    } else if (reject.retry) {
      setTimeout(() => this.resendOne(reject.id!), RETRY_MS);
    } else {
      this.questions.get(reject.id)?.reject(new Refusal(reject));
      this.outbox.settle(reject.id, reject);
    }
  }

  private resendOne(id: string): void {
    const query = this.questions.get(id)?.query;
    if (query) this.sendIfOpen("query", { id, query });
    else if (this.outbox.pending.value[0]?.id === id) this.outbox.sendNext();
  }
}
