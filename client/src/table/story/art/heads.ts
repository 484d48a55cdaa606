/** Hair and hats, in a box from -50 to 50. Stored faces name a head by its place: only append. */
import type { Era } from "../../game.ts";

export interface Head {
  era: Era;
  /** Hair behind the face, and in front of it. */
  behind?: string;
  hair?: string;
  hat?: [shape: string, colour: string];
  /** A band, pin or flower. */
  trim?: [shape: string, colour: string];
  /** Drawn with lipstick, and never with a beard. */
  painted?: true;
}

const SIDES = "M-21-2v-14h5l-2 14zM21-2v-14h-5l2 14z";
const SLICK = "M-21-2Q-26-34 0-35q26 1 21 33l-4-16Q4-18-6-24q-6 6-11 6z";
const PARTED = "M-22 0Q-26-33 0-33T22 0Q16-12 0-23-16-12-22 0z";
const SWEPT = "M-21-3Q-24-32 0-32T21-3l-4-14Q0-26-17-17z";
const LONG = "M-21-16q-10 26-8 46h58q2-20-8-46z";
const KNOT = "M0-47a9 9 0 1 0 .1 0";

export const HEADS: Head[] = [
  { era: "modern", hair: SLICK },
  {
    era: "modern",
    hair: SIDES,
    hat: ["M-35-15q8-6 15-6l3-18q8-3 17 0 9-3 17 0l3 18q7 0 15 6Q0-10-35-15z", "#4a4038"],
    trim: ["M-20-21l1-6h38l1 6q-20 3-40 0z", "#1c1620"],
  },
  {
    era: "modern",
    hair: SIDES,
    hat: ["M-23-16-28-31Q0-44 28-31l-5 15Q0-8-23-16z", "#22386b"],
    trim: ["M0-35l5 4-2 7h-6l-2-7zM-22-21h44v3h-44z", "#e6b93c"],
  },
  { era: "modern", hair: "M-21 0q-6-14 3-21l1 20zM21 0q6-14-3-21l-1 20z" },
  {
    era: "modern",
    hair: SIDES,
    hat: ["M-47-27q12 8 31 3Q-12-48 0-48t16 24q19 5 31-3Q40-11 0-13q-40 2-47-14z", "#d9b56a"],
    trim: ["M-16-24l1-5h30l1 5q-16 3-32 0z", "#b3261e"],
  },
  {
    era: "modern",
    hair:
      "M-21-4q-9-8-3-16-2-11 9-12 5-8 15-4 10-4 15 4 11 1 9 12 6 8-3 16l-4-13q-9 1-11-4-6 5-12 0-2 5-11 4z",
  },
  {
    era: "modern",
    painted: true,
    behind: "M-21-18q-12 14-8 24-6 14 6 22h46q12-8 6-22 4-10-8-24z",
    hair: "M-22 4Q-28-34 2-34 26-32 22 2 18-14 8-22-2-10-16-9z",
  },
  {
    era: "modern",
    painted: true,
    behind: KNOT,
    hair: PARTED,
    trim: ["M19-32q7-2 7 4 6 4 1 9-2 6-8 3-7 0-6-7 0-7 6-9z", "#e8336d"],
  },
  {
    era: "modern",
    painted: true,
    behind: "M-22-16q-9 20-4 32h52q5-12-4-32z",
    hair: "M-22 4Q-28-34 0-34T22 4l-5-19h-34z",
  },
  {
    era: "modern",
    painted: true,
    behind: "M-22-8q-6 22-3 44l7 2 2-30zM22-8q6 22 3 44l-7 2-2-30z",
    hair: PARTED,
    trim: ["M-28 26h11v5h-11zM17 26h11v5H17z", "#17b8b0"],
  },
  {
    era: "ancient",
    behind: KNOT,
    hair: SWEPT,
    trim: ["M-7-34H7v4H-7zM-15-40h30v2h-30z", "#c9301c"],
  },
  { era: "ancient", hair: SIDES, hat: ["M-46-13 0-43l46 30Q0-17-46-13z", "#d3b26c"] },
  {
    era: "ancient",
    trim: [
      "M-6-22h1v1h-1zM0-23h1v1H0zM6-22h1v1H6zM-6-18h1v1h-1zM0-19h1v1H0zM6-18h1v1H6z",
      "#6e1f17",
    ],
  },
  {
    era: "ancient",
    hair: SIDES,
    hat: [
      "M-21-15q-2-14 8-17 0-13 13-13t13 13q10 3 8 17zM-20-27q-26-8-26 1t26 3zM20-27q26-8 26 1t-26 3z",
      "#23222e",
    ],
    trim: ["M-4-26h8v7h-8z", "#5fc49a"],
  },
  { era: "ancient", behind: LONG, hair: PARTED, trim: ["M-21-20h42l1 6h-44z", "#c9301c"] },
  {
    era: "ancient",
    hair: SIDES,
    hat: ["M-22-13q-2-18 12-20-2-11 10-11t10 11q14 2 12 20Q0-21-22-13z", "#46618a"],
  },
  {
    era: "ancient",
    painted: true,
    behind: `${LONG}M0-46a13 10 0 1 0 .1 0`,
    hair: PARTED,
    trim: ["M-24-44l46 10v2l-46-9zM21-33v12h3v-12z", "#e6b93c"],
  },
  {
    era: "ancient",
    painted: true,
    behind: "M-20-38a10 10 0 1 0 .1 0M20-38a10 10 0 1 0 .1 0",
    hair: PARTED,
    trim: ["M-25-19l-6 14 4 1 4-13zM25-19l6 14-4 1-4-13z", "#c9301c"],
  },
  {
    era: "ancient",
    painted: true,
    behind: "M-4-32q6-18 22-10 18 12 14 62-10-10-12-36z",
    hair: PARTED,
    trim: ["M-2-34l10 3 3-5-10-4z", "#5fc49a"],
  },
];
