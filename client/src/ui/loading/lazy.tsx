import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAbandonDialog } from "../dialog.tsx";
import { loadOnce } from "./load-once.ts";
import { loadPart } from "./parts.ts";
import { t } from "../text.ts";
import { toast } from "../toasts.tsx";

const RETRY_MS = 3000;

export function reportLoadFailure(): void {
  toast(t("ui.load_failed"), "bad");
}

/**
 * A component fetched when first drawn: lazy(async () => (await import("../x.tsx")).X). The
 * words and styles of `parts` come with it. If that fails, a dialog is given up until it is next
 * opened, and any other part keeps trying.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  parts = ["lazy"],
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  const fetchAll = loadOnce(async () =>
    [loaded.value] = await Promise.all([load(), ...parts.map((part) => loadPart(part))])
  );
  return (props) => {
    const abandonDialog = useAbandonDialog();
    const [failures, setFailures] = useState(0);
    useLayoutEffect(() => {
      fetchAll("").catch(() => {
        if (!failures) reportLoadFailure();
        abandonDialog();
        setTimeout(() => setFailures(failures + 1), RETRY_MS);
      });
    }, [failures]);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
