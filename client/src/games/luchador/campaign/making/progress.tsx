import { useEffect, useRef } from "preact/hooks";
import { words } from "../terms.ts";

export const STEPS = ["class", "dice", "skills", "mask"] as const;
export type WizardStep = typeof STEPS[number];

export function Progress({ at }: { at: WizardStep }) {
  const top = useRef<HTMLOListElement>(null);
  useEffect(() => {
    top.current!.scrollIntoView({ block: "end" });
    // The first step has a field of its own to start in.
    if (at !== "class") top.current!.closest<HTMLElement>(".dialog-body")!.focus();
  }, [at]);
  return (
    <ol ref={top} class="career-progress display">
      {STEPS.map((step) => (
        <li key={step} aria-current={step === at ? "step" : undefined}>{words(`step.${step}`)}</li>
      ))}
    </ol>
  );
}
