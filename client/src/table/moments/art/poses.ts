/** Figures face east. A bone's angle is in degrees: 0 is east, 90 down and -90 up. */
export type Hand = "fist" | "open" | "palm";
export type Arm = readonly [upper: number, forearm: number, hand: Hand, wrist?: number];
export type Leg = readonly [thigh: number, shin: number, foot: number];
export type Mood = "grim" | "roar" | "pain" | "out";

export interface Pose {
  /** At the hips and at the neck. */
  spine: readonly [number, number];
  /** From 0, facing the viewer, to 1, three quarters on. */
  turn: number;
  /** Its tilt, clockwise. */
  head: number;
  mood: Mood;
  /** The near one, then the far one. */
  arms: readonly [Arm, Arm];
  legs: readonly [Leg, Leg];
  /** Where cloth trails. */
  wind: number;
}

// deno-fmt-ignore
export const POSES = {
  stalk: {
    spine: [-76, -58], turn: 0.8, head: 8, mood: "grim", wind: 170,
    arms: [[172, -62, "open", 25], [22, -34, "open", -15]], legs: [[112, 142, 40], [28, 102, 0]],
  },
  flex: {
    spine: [-96, -84], turn: 0.2, head: -6, mood: "roar", wind: 130,
    arms: [[188, -72, "fist", 35], [-14, -112, "fist", -35]], legs: [[120, 102, 172], [58, 88, 4]],
  },
  triumph: {
    spine: [-82, -104], turn: 0.35, head: -12, mood: "roar", wind: 150,
    arms: [[150, 42, "fist"], [-58, -84, "fist"]], legs: [[114, 104, 170], [62, 88, 4]],
  },
  dive: {
    spine: [6, -30], turn: 0.6, head: 38, mood: "roar", wind: 200,
    arms: [[-112, -72, "open"], [48, 12, "open"]], legs: [[196, 244, 200], [168, 192, 150]],
  },
  kick: {
    spine: [-132, -98], turn: 0.7, head: 6, mood: "roar", wind: 195,
    arms: [[186, -112, "fist"], [-14, -62, "fist"]], legs: [[52, 176, 120], [-2, 2, -62]],
  },
  punch: {
    spine: [-62, -72], turn: 0.7, head: 8, mood: "roar", wind: 190,
    arms: [[178, 40, "fist"], [-14, -20, "fist"]], legs: [[142, 152, 40], [18, 100, 0]],
  },
  press: {
    spine: [-94, -86], turn: 0.15, head: -8, mood: "roar", wind: 130,
    arms: [[-152, -88, "palm", -60], [-32, -92, "palm", 60]], legs: [[140, 98, 178], [38, 84, 2]],
  },
  wrench: {
    spine: [-100, -118], turn: 0.9, head: -14, mood: "roar", wind: 160,
    arms: [[32, 8, "fist"], [14, 4, "fist"]], legs: [[84, 108, 0], [-22, 42, -50]],
  },
  arched: {
    spine: [-48, -84], turn: 0.9, head: -24, mood: "pain", wind: 100,
    arms: [[196, 190, "open"], [206, 198, "open"]], legs: [[108, 182, 160], [84, 178, 160]],
  },
  reel: {
    spine: [-108, -150], turn: 0.6, head: -62, mood: "pain", wind: -10,
    arms: [[128, 172, "open"], [-48, -8, "open"]], legs: [[66, 118, 60], [14, 62, 10]],
  },
  aloft: {
    spine: [198, 164], turn: 0.7, head: 232, mood: "pain", wind: 90,
    arms: [[118, 150, "open"], [-148, 186, "open"]], legs: [[12, 66, 24], [-24, 22, -28]],
  },
  crash: {
    spine: [96, 138], turn: 0.5, head: 250, mood: "pain", wind: -70,
    arms: [[22, -24, "open"], [-150, 168, "open"]], legs: [[-48, 14, -40], [-104, -152, -110]],
  },
  flat: {
    spine: [184, 176], turn: 0.6, head: 250, mood: "out", wind: 20,
    arms: [[140, 188, "open"], [-142, 168, "open"]], legs: [[8, 0, -58], [-42, 48, 0]],
  },
  cower: {
    spine: [-88, -66], turn: 0.6, head: 10, mood: "pain", wind: 130,
    arms: [[128, -52, "open", -20], [-8, -38, "open", -25]], legs: [[104, 180, 150], [2, 98, 0]],
  },
  count: {
    spine: [-58, -52], turn: 0.6, head: 14, mood: "roar", wind: 180,
    arms: [[-128, -78, "open"], [72, 58, "palm", -55]], legs: [[108, 182, 150], [62, 176, 150]],
  },
  crane: {
    spine: [-86, -94], turn: 0.5, head: 4, mood: "grim", wind: 175,
    arms: [[-162, -128, "palm", -70], [12, -32, "palm", -40]], legs: [[94, 98, 6], [-22, 108, 62]],
  },
  crouch: {
    spine: [-84, -72], turn: 0.5, head: 6, mood: "grim", wind: 195,
    arms: [[-158, -52, "palm", 35], [22, 4, "palm", -62]], legs: [[172, 72, 178], [32, 28, -8]],
  },
} satisfies Record<string, Pose>;

export type PoseName = keyof typeof POSES;
