/** A picture is thousands of points, so its large parts are drawn in a task each. */
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

let turns = Promise.resolve();

/** Settles once every part that is waiting has been drawn. */
export function nextTurn(): Promise<void> {
  return turns = turns.then(() => new Promise((resolve) => setTimeout(resolve)));
}

export function inTurn<Props extends object>(Part: ComponentType<Props>): FunctionComponent<Props> {
  return (props) => {
    const [due, setDue] = useState(false);
    useLayoutEffect(() => void nextTurn().then(() => setDue(true)), []);
    return due ? <Part {...props} /> : null;
  };
}
