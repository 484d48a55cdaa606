import { deepStrictEqual as equal } from "node:assert";
import { batch, signal } from "@preact/signals";
import { Fragment, h, render } from "preact";
import { deferrable, drawAtOnce, drawInSlices } from "../../client/src/ui/slices.tsx";

/** A list whose every row takes 8 ms to draw, on a page whose tasks run only when told to. */
function slowList() {
  let now = 1;
  const tasks: (() => void)[] = [];
  const post = (run: () => void) => tasks.push(run);
  const fakes = {
    performance: { now: () => now },
    document: { body: { getBoundingClientRect() {} } },
    scheduler: { postTask: post },
    requestAnimationFrame: post,
    setTimeout: post,
  };
  const real = Object.getOwnPropertyDescriptors(globalThis);
  for (const [name, value] of Object.entries(fakes)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const names = signal<Record<string, string>>({});
  const drawn: string[] = [];
  const Row = deferrable(({ id }: { id: string }) => {
    drawn.push(names.value[id].toUpperCase());
    now += 8;
    return null;
  });
  const List = () => h(Fragment, {}, Object.keys(names.value).map((id) => h(Row, { key: id, id })));
  render(h(List, {}), { nodeType: 1, childNodes: [] } as never);
  return {
    change: (to: Record<string, string>) => batch(() => [names.value = to, drawInSlices()]),
    wait: (ms: number) => now += ms,
    /** What each task drew, until none is left or `most` have drawn something. */
    async slices(most = Infinity) {
      const all: string[] = [];
      do {
        await Promise.resolve();
        if (drawn.length) all.push(drawn.splice(0).join(""));
      } while (all.length < most && tasks.length && (tasks.shift()!(), true));
      return all;
    },
    [Symbol.dispose]() {
      for (const name of Object.keys(fakes)) {
        if (real[name]) Object.defineProperty(globalThis, name, real[name]);
        else Reflect.deleteProperty(globalThis, name);
      }
    },
  };
}

const FIVE = { a: "a", b: "b", c: "c", d: "d", e: "e" };

Deno.test("a large redraw is spread over tasks, and then the page rests", async () => {
  using list = slowList();
  list.change(FIVE);
  equal(await list.slices(), ["AB", "CD", "E"]);
});

Deno.test("a row that is removed while it waits is never drawn", async () => {
  using list = slowList();
  list.change(FIVE);
  equal(await list.slices(1), ["AB"]);
  list.change({ e: "z" });
  equal(await list.slices(), ["Z"]);
});

Deno.test("on a machine that cannot keep up, nothing waits for long", async () => {
  using list = slowList();
  list.change(FIVE);
  await list.slices(1);
  list.wait(1000);
  equal(await list.slices(), ["CDE"]);
});

Deno.test("input finishes all that is waiting in one go", async () => {
  using list = slowList();
  list.change(FIVE);
  await list.slices(1);
  drawAtOnce();
  equal(await list.slices(), ["CDE"]);
});
