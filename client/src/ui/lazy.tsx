import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadStylesheet } from "./loading/assets.ts";
import { currentScopes, loadMessages } from "./loading/catalogue.ts";
import { useAbandonDialog } from "./dialog.tsx";
import { loadOnce } from "./loading/load-once.ts";
import { t } from "./text.ts";
import { toast } from "./toasts.tsx";

const RETRY_MS = 3000;

/** Fetches the `*.lazy.<language>.json` texts and `*.lazy.css` styles of the core and the game. */
export function loadLazyAssets(): Promise<unknown> {
  const eager = currentScopes().filter((scope) => !scope.endsWith(".lazy"));
  const scopes = eager.flatMap((scope) => [scope, `${scope}.lazy`]);
  const styles = eager.map((scope) => loadStylesheet(`${scope}.lazy`));
  return Promise.all([loadMessages(scopes), ...styles]);
}

export function reportLoadFailure(): void {
  toast(t("ui.load_failed"), "bad");
}

/**
 * A component fetched when first drawn: lazy(async () => (await import("./x.tsx")).X). If that
 * fails, a dialog is given up until it is next opened, and any other part keeps trying.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  loadAssets: () => unknown = loadLazyAssets,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  const fetchAll = loadOnce(async () => [loaded.value] = await Promise.all([load(), loadAssets()]));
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
