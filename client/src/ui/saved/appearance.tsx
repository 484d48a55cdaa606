import { chooseLanguage, language, languages } from "../loading/catalogue.ts";
import { bound, ChoiceField } from "../forms/fields.tsx";
import { reportLoadFailure } from "../loading/lazy.tsx";
import { theme } from "./preferences.ts";
import { t } from "../text.ts";

const THEMES = ["system", "light", "dark"] as const;

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code)!;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

export function Appearance() {
  return (
    <>
      <ChoiceField
        label={t("ui.language")}
        hint={t("ui.language.help")}
        value={language.value}
        choices={languages.map((value) => ({ value, label: ownName(value) }))}
        onChange={(code) => chooseLanguage(code).catch(reportLoadFailure)}
      />
      <ChoiceField
        label={t("ui.theme")}
        {...bound(theme)}
        choices={THEMES.map((value) => ({ value, label: t(`ui.theme.${value}`) }))}
      />
    </>
  );
}
