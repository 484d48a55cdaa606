/** Marks as a brush would make them: thick where it lands, and thin where it lifts. */
import type { Motions } from "../../../table/motion/cues.ts";
import { discs, rays } from "../../../table/motion/shapes.ts";

const SPLASH = "M-.7 0C-.8-.5-.4-.6-.5-1.3-.1-.7.2-.7.7-1.8.6-.9.8-.6 2.1-1 1.2-.4 1.2-.2 2.7.1 " +
  "1.2.2 1.1.5 1.8 1.3.8.7.5.7.4 1.7.1.8-.2.7-.7 1.1-.5.5-.7.4-.7 0Z";

export const BRUSHED: Motions["shapes"] = {
  burst: [SPLASH + discs([0.17, 0.09, 0.13, 0.07, 0.06, 0.12, 0.1], 2.1), rays(5, 0.1, 1.25, 0.03)],
  ring: ["M1.2-2.8A3 3 0 1 0 2.7-1.4 2.8 2.8 0 1 1 1.1-2.3Q1.6-2.45 1.2-2.8Z"],
  arc: [
    "M-1.4-2.7A3.1 3.1 0 0 1 2.9 1Q2.5 1.5 2.1.9A3.2 3.2 0 0 0-1.4-2.7Z" +
    "M.2-3.5A3.6 3.6 0 0 1 3.5-.2 4.2 4.2 0 0 0 .2-3.5Z",
  ],
  sparks: [rays(7, 1.8, 3, 0.011)],
};
