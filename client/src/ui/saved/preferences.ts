import { stored } from "./stored.ts";

export const theme = stored<"system" | "light" | "dark">("theme", "system");
export const sound = stored("sound", false);
export const explaining = stored("explaining", false);
export const shortcuts = stored("shortcuts", true);

theme.subscribe((name) => document.documentElement.dataset.theme = name);
