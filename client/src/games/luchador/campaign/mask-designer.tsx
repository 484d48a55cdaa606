import { Shuffle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/button.tsx";
import { boundTo, ChoiceField, TextField } from "../../../ui/forms/fields.tsx";
import { MaskArt } from "../mask.tsx";
import type { Mask, Profile } from "../wire.gen.ts";
import { type Style, words } from "./terms.ts";

const PATTERNS: Mask["pattern"][] = [
  "classic",
  "flames",
  "star",
  "lightning",
  "wings",
  "skull",
  "sun",
  "fangs",
];
const LAYERS = ["base", "trim", "accent"] as const;
const COLOURS = {
  red: "#c8102e",
  orange: "#ff7a00",
  gold: "#ffc72c",
  green: "#12805c",
  turquoise: "#22d3c5",
  blue: "#0b5cad",
  purple: "#5b2a9d",
  pink: "#e4007c",
  white: "#ffffff",
  silver: "#c9ced6",
  black: "#1b1b24",
};
const { red, gold, green, turquoise, blue, purple, white, silver, black } = COLOURS;

export const CLASS_MASKS: Record<Style, Mask> = {
  aerialist: { pattern: "wings", base: blue, trim: white, accent: gold },
  technico: { pattern: "classic", base: green, trim: white, accent: red },
  gimmico: { pattern: "star", base: purple, trim: gold, accent: turquoise },
  bruiser: { pattern: "fangs", base: red, trim: black, accent: silver },
};

export function surprise(): Mask {
  const draw = <Item,>(items: Item[]) => items.splice(Math.random() * items.length, 1)[0];
  const left = Object.values(COLOURS);
  return { pattern: draw([...PATTERNS]), base: draw(left), trim: draw(left), accent: draw(left) };
}

function Swatches(props: { label: string; value: string; onChange: (colour: string) => void }) {
  const { label, value, onChange } = props;
  const choices = Object.entries(COLOURS).map(([name, colour]) => ({
    value: colour,
    label: words(`colour.${name}`),
    art: <span aria-hidden="true" style={{ background: colour }} title={words(`colour.${name}`)} />,
  }));
  return (
    <div class="career-swatches">
      <ChoiceField label={label} value={value} choices={choices} onChange={onChange} />
      <input
        type="color"
        value={value}
        aria-label={words("mask.any_colour", { layer: label })}
        title={words("mask.any_colour", { layer: label })}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

interface Props {
  mask: Mask;
  onChange: (mask: Mask) => void;
  /** Fields that go above the patterns. */
  children?: ComponentChildren;
}

export function MaskDesigner({ mask, onChange, children }: Props) {
  const patterns = PATTERNS.map((pattern) => ({
    value: pattern,
    label: words(`pattern.${pattern}`),
    art: <MaskArt mask={{ ...mask, pattern }} />,
  }));
  return (
    <div class="career-designer">
      <div class="career-spotlight">
        <span role="img" aria-label={words("mask.preview")}>
          <MaskArt mask={mask} />
        </span>
        <Button icon={Shuffle} onClick={() => onChange(surprise())}>
          {words("mask.surprise")}
        </Button>
      </div>
      <div class="stack">
        {children}
        <div class="career-patterns">
          <ChoiceField
            label={words("mask.pattern")}
            value={mask.pattern}
            choices={patterns}
            onChange={(pattern) => onChange({ ...mask, pattern })}
          />
        </div>
        {LAYERS.map((layer) => (
          <Swatches
            key={layer}
            label={words(`mask.${layer}`)}
            value={mask[layer]}
            onChange={(colour) => onChange({ ...mask, [layer]: colour })}
          />
        ))}
      </div>
    </div>
  );
}

export interface Look {
  name: string;
  quote: string;
  mask: Mask;
}

export function lookOf({ name, quote, mask }: Profile): Look {
  return { name, quote, mask: mask ?? CLASS_MASKS.technico };
}

export function LookFields({ look, onChange }: { look: Look; onChange: (look: Look) => void }) {
  const set = (change: Partial<Look>) => onChange({ ...look, ...change });
  return (
    <MaskDesigner mask={look.mask} onChange={(mask) => set({ mask })}>
      <div class="career-pair">
        <TextField label={words("name")} {...boundTo(look, "name", set)} maxLength={60} />
        <TextField label={words("quote")} {...boundTo(look, "quote", set)} maxLength={200} />
      </div>
    </MaskDesigner>
  );
}
