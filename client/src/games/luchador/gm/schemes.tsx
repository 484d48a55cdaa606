/** What a villain might be up to, as seeds for the GM's own stories. */
import { has, t } from "../../../ui/text.ts";

const PLACES = [1, 2, 3];

export function Schemes({ block }: { block: string }) {
  const keys = PLACES.map((place) => `luchador.scheme.${block}.${place}`).filter((key) => has(key));
  if (!keys.length) return null;
  return (
    <section class="lucha-schemes">
      <h3>{t("luchador.schemes")}</h3>
      <ul>{keys.map((key) => <li key={key}>{t(key)}</li>)}</ul>
      <small class="muted">{t("luchador.schemes.note")}</small>
    </section>
  );
}
