import { media } from "../../ui/input/media.ts";

/** Upright or on its side. */
export const phone = media("(width < 700px), (height < 500px)");
export const desktop = media("(width >= 1100px) and (height >= 500px)");
export const tall = media("(height >= 900px)");
export const touch = media("(pointer: coarse)");
