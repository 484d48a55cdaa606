import { useSignal } from "@preact/signals";
import type { OptionView, PromptView } from "../../net/wire.gen.ts";
import { explaining } from "../../ui/saved/preferences.ts";
import { deferrable } from "../../ui/slices.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useTip } from "../../ui/display/term.tsx";
import { t } from "../../ui/text.ts";
import { help, say } from "../labels.ts";
import { pick, valuesOf } from "./answer.ts";
import { isSending, mainPrompt, myPrompts } from "./my-prompts.ts";
import { Costs, Odds, titleOf } from "./odds-and-costs.tsx";

const COMMON = "dock.common";
/** A longer word needs smaller type to fit beside the odds. */
const LONG_WORD = 10;

function MoveButton(
  { prompt, option, digit }: { prompt: PromptView; option: OptionView; digit?: number },
) {
  const { trigger, bubble, show } = useTip(!explaining.value && help(option.label));
  const values = valuesOf(prompt, option);
  const title = titleOf(option);
  const remark = option.reason ?? option.detail;
  const click = (event: MouseEvent) => {
    if (!option.enabled) return show(event);
    // The second half of a double click would land on the next prompt.
    const echo = event.detail > 1 && (event as PointerEvent).pointerType !== "touch";
    if (!echo && !isSending(prompt)) pick(prompt, option);
  };
  return (
    <li>
      <button
        type="button"
        class="move"
        data-option={option.id}
        aria-disabled={!option.enabled}
        aria-keyshortcuts={digit?.toString()}
        {...trigger}
        onClick={click}
      >
        <span class="grow">
          <span
            class="display"
            data-long={title.split(" ").some((word) => word.length > LONG_WORD)}
          >
            {title}
          </span>{" "}
          <small>
            {remark && say(remark)} <Costs option={option} values={values} />
          </small>
          {explaining.value && <small class="explanation">{help(option.label)}</small>}
        </span>
        {option.enabled && <Odds option={option} values={values} />}
        {digit && <kbd aria-hidden="true">{digit}</kbd>}
      </button>
      {bubble}
    </li>
  );
}

const Move = deferrable(MoveButton);

function MoveList({ prompt, options }: { prompt: PromptView; options: OptionView[] }) {
  const usableFirst = options.toSorted((one, other) => +other.enabled - +one.enabled);
  const keyed = prompt.id === (mainPrompt.value ?? myPrompts.value[0])?.id;
  return (
    <ul class="moves">
      {usableFirst.map((option, index) => {
        const digit = option.enabled && keyed && index < 9 ? index + 1 : undefined;
        return <Move key={option.id} prompt={prompt} option={option} digit={digit} />;
      })}
    </ul>
  );
}

/** A prompt's options, with a tab for each group. It opens on the first that has a usable move. */
export function Moves({ prompt }: { prompt: PromptView }) {
  const selected = useSignal<string>();
  const commonFirst = prompt.options.toSorted((one, other) => +!!one.group - +!!other.group);
  const groups = [...Map.groupBy(commonFirst, ({ group }) => group ?? COMMON)];
  if (groups.length === 1 || prompt.options.length <= 6) {
    return <MoveList prompt={prompt} options={commonFirst} />;
  }
  const tabs = groups.map(([id, options]) => ({
    id,
    label: (
      <>
        {t(id)} <small>{options.filter(({ enabled }) => enabled).length}</small>
      </>
    ),
    content: <MoveList prompt={prompt} options={options} />,
  }));
  const usable = groups.find(([, options]) => options.some(({ enabled }) => enabled));
  return (
    <Tabs
      label={t("dock.groups")}
      tabs={tabs}
      selected={selected.value ?? usable?.[0]}
      onSelect={(id) => selected.value = id}
    />
  );
}
