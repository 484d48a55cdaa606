import { signal } from "@preact/signals";
import { ChevronLeft, SlidersHorizontal } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Choice, Field, OptionView, PromptView } from "../../net/wire.gen.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Term } from "../../ui/display/term.tsx";
import { percent, t } from "../../ui/text.ts";
import { help, say } from "../labels.ts";
import { table } from "../store.ts";
import { answer, dropAnswer, setField, type Values } from "./answer.ts";
import { oddsOf } from "./odds.ts";
import { isSending } from "./my-prompts.ts";
import { TypedField } from "./field.tsx";
import { Costs, Odds, titleOf } from "./odds-and-costs.tsx";

interface Props {
  prompt: PromptView;
  option: OptionView;
  values: Values;
}

/** What a choice would cost and, where choices differ in it, the odds that it would give. */
function remarkOn({ option, values }: Props, field: Field, choice: Choice): string {
  const odds = oddsOf(option, { ...values, [field.id]: choice.value }, table.value.odds);
  const matters = odds !== undefined && field.choices!.some(({ rung, rolls }) => rung || rolls);
  const costs = Object.entries(choice.cost ?? {}).map(([code, count]) => t(code, { count }));
  return [...costs, ...matters ? [percent(odds)] : []].join(" · ");
}

/** Whether the composer shows its extra fields, for which the dock grows. */
export const unfolded = signal(false);

/** The chosen option's fields, and the button that plays it. */
export function Composer(props: Props) {
  const { prompt, option, values } = props;
  const fields = option.fields!;
  const shown = fields.filter(({ extra }) => unfolded.value || !extra);
  useLayoutEffect(() => {
    const first = shown[0]?.kind === "text" ? ".composer-fields input" : "#go";
    document.querySelector<HTMLElement>(first)!.focus({ preventScroll: true });
    // The list of moves may have been scrolled, which would leave the first choices out of sight.
    for (const list of document.querySelectorAll(".dock, .dock-body")) list.scrollTop = 0;
    document.querySelector(".composer")!.scrollIntoView({ block: "nearest" });
    return () => unfolded.value = false;
  }, []);
  return (
    <Form
      class="composer"
      onSubmit={() => isSending(prompt) || answer(prompt, option, values)}
    >
      <div class="composer-head">
        <IconButton
          icon={ChevronLeft}
          label={t("dock.back")}
          aria-keyshortcuts="Escape"
          onClick={dropAnswer}
        />
        <div class="grow">
          <h2>
            <Term help={help(option.label)}>{titleOf(option)}</Term>
          </h2>
          <small>
            {option.detail && say(option.detail)} <Costs {...props} />
          </small>
        </div>
        <span aria-live="polite">
          <Odds {...props} />
        </span>
        <Button id="go" tone="primary" type="submit">{t("dock.go")}</Button>
      </div>
      <div class="composer-fields">
        {shown.map((field) => (
          <TypedField
            key={field.id}
            field={field}
            value={values[field.id]}
            onChange={(value) => setField(field.id, value)}
            remark={(choice) => remarkOn(props, field, choice)}
          />
        ))}
        {fields.some(({ extra }) => extra) && (
          <Button
            tone="quiet"
            icon={SlidersHorizontal}
            aria-expanded={unfolded.value}
            onClick={() => unfolded.value = !unfolded.value}
          >
            {t(unfolded.value ? "dock.fewer" : "dock.more")}
          </Button>
        )}
      </div>
    </Form>
  );
}
