import { deepStrictEqual as equal } from "node:assert";
import type { EventView, View } from "../../../client/src/net/wire.gen.ts";
import { inEffect } from "../../../client/src/table/feed/in-effect.ts";
import { withUndosJoined } from "../../../client/src/table/feed/undos.ts";
import { restored } from "../../../client/src/table/session/restore.ts";

const event = (kind: string, facts = {}, place = {}) => ({ kind, facts, ...place }) as EventView;
const kinds = (...events: EventView[]) =>
  inEffect(events).map(({ kind }) => kind).filter((kind) => !kind.startsWith("table."));

Deno.test("an undone step is struck until it is redone", () => {
  const played = [event("hit", {}, { step: 1 }), event("miss", {}, { step: 2 })];
  const [undone, redone] = ["undone", "redone"].map((how) => event(`table.${how}`, { step: 2 }));
  equal(kinds(...played, undone), ["hit"]);
  equal(kinds(...played, undone, redone), ["hit", "miss"]);
});

Deno.test("undos in a row share a line, but for one with new dice", () => {
  const [undo, redo] = [event("table.undone"), event("table.redone")];
  const afresh = event("table.undone", { new_dice: true });
  const lines = withUndosJoined([undo, undo, undo, redo, redo, undo, afresh, undo]);
  equal(lines.map(({ facts }) => facts.count ?? 1), [3, 2, 1, 1, 1]);
});

Deno.test("a take-back strikes the end of its action, unless it is itself undone", () => {
  const played = ["runs", "leaps"].map((kind, index) => event(kind, {}, { action: 7, index }));
  const takeBack = event("table.retracted", { action: 7, keep: 1 }, { step: 3 });
  equal(kinds(...played, takeBack), ["runs"]);
  equal(kinds(...played, takeBack, event("table.undone", { step: 3 })), ["runs", "leaps"]);
});

Deno.test("a patch's events get its place, and the names of its fighters", () => {
  const view = { fighters: { ana: { id: "ana", name: "Ana" } } } as unknown as View;
  const facts = { who: { id: "ana" }, target: { id: "gone" }, loss: 3 };
  const shared = { seq: 9, at: 100, step: 4, action: 2 };
  const events = [event("hit", facts), event("chat", {}, { step: 5 })];
  const named = { ...facts, who: { id: "ana", name: "Ana" } };
  equal(restored(events, { ...shared, index: 6 }, view), [
    event("hit", named, { ...shared, index: 6 }),
    event("chat", {}, { ...shared, step: 5, index: 7 }),
  ]);
});
