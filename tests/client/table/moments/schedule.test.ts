import { deepStrictEqual as equal, ok } from "node:assert";
import { scatter } from "../../../../client/src/table/moments/art/strokes.ts";
import { Schedule } from "../../../../client/src/table/moments/schedule.ts";

function watched() {
  let now = 0;
  let timer: { due: number; run: () => void } | undefined;
  const shown: [number, string | undefined][] = [];
  const later = (ms: number, run: () => void) => {
    timer = { due: now + ms, run };
    return () => timer = undefined;
  };
  const schedule = new Schedule<{ name: string; ms: number }>(
    { now: () => now, later },
    (picture) => shown.push([now, picture?.name]),
  );
  function wait(ms: number) {
    const end = now + ms;
    while (timer && timer.due <= end) {
      const { due, run } = timer;
      [now, timer] = [due, undefined];
      run();
    }
    now = end;
  }
  const add = (...names: string[]) => schedule.add(names.map((name) => ({ name, ms: 1000 })));
  return { schedule, shown, wait, add };
}

Deno.test("a series plays in order and leaves the map clear", () => {
  const { schedule, shown, wait, add } = watched();
  add("entrance", "tape");
  wait(400);
  equal(schedule.left, 1600);
  wait(5000);
  equal(shown, [[0, "entrance"], [1000, "tape"], [2000, undefined]]);
  equal(schedule.left, 0);
});

Deno.test("a pile of moments keeps the newest", () => {
  const { shown, wait, add } = watched();
  for (const name of ["one", "two", "three", "poster"]) add(name);
  wait(5000);
  equal(shown, [[0, "one"], [900, "three"], [1800, "poster"], [2800, undefined]]);
});

Deno.test("it knows how long a new picture would wait", () => {
  const { schedule, shown, wait, add } = watched();
  equal(schedule.busy, 0);
  add("crash");
  add("signature");
  wait(300);
  wait(schedule.busy);
  equal(schedule.busy, 0);
  add("count");
  equal(shown, [[0, "crash"], [900, "signature"], [1800, "count"]]);
});

Deno.test("what is cleared never comes back", () => {
  const { schedule, shown, wait, add } = watched();
  add("entrance", "tape");
  add("crash");
  schedule.clear();
  wait(5000);
  equal(shown, [[0, "entrance"], [0, undefined]]);
});

Deno.test("no mix of moments and clearing flashes three times in a second", () => {
  const { schedule, shown, wait, add } = watched();
  for (let step = 0; step < 2000; step++) {
    if (scatter(step) < 0.3) schedule.clear();
    else add("one", "two");
    wait(scatter(step + 0.5) * 300);
  }
  const starts = shown.filter(([, name]) => name).map(([at]) => at);
  ok(starts.length > 100);
  ok(starts.slice(2).every((at, index) => at - starts[index] > 1000));
});
