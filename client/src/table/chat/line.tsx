/** A line of chat or a typed roll, as the feed draws it. */
import type { ComponentChildren } from "preact";
import type { EventView } from "../../net/wire.gen.ts";
import { Die } from "../../ui/display/die.tsx";
import { Markdown, type MarkdownNode } from "../../ui/display/markdown.tsx";
import { rich, t } from "../../ui/text.ts";
import { Name, wordingOf } from "../feed/wording.tsx";
import { isGm, me } from "../store.ts";
import { Face, type Voice } from "./voices.tsx";

interface Said {
  name: string;
  text: string;
  tree?: MarkdownNode[];
  speaker?: Voice;
  style?: string;
  mentions?: string[];
  formula?: string;
  total?: number;
  dice?: { sides: number; value: number; dropped?: boolean }[];
}

function Dice({ dice = [] }: Pick<Said, "dice">) {
  return (
    <span class="every-die">
      {dice.map(({ dropped, ...die }, index) =>
        dropped
          ? (
            <s key={index} title={t("chat.dropped")}>
              <Die {...die} />
              <span class="unseen">{t("chat.dropped")}</span>
            </s>
          )
          : <Die key={index} {...die} />
      )}
    </span>
  );
}

/** `children` go above its words. */
export function ChatLine({ event, children }: { event: EventView; children: ComponentChildren }) {
  const { name, text, tree, speaker, style, mentions, formula, total, dice } = event
    .facts as unknown as Said;
  const forMe = mentions?.some((to) => to === me.value.seat || (to === "gm" && isGm.value));
  return (
    <p class="line plain" data-kind={event.kind} data-style={style} data-mention={forMe}>
      {speaker && <Face {...speaker} />}
      <span class="grow">
        {children}
        {rich(wordingOf(event)!.key, {
          name: speaker?.id
            ? <Name id={speaker.id} name={speaker.name} />
            : <bdi class="name">{speaker?.name ?? name}</bdi>,
          text: (
            <bdi>
              <Markdown tree={tree ?? [text]} />
            </bdi>
          ),
          formula,
          total,
        })}
        {dice && <Dice dice={dice} />}
      </span>
    </p>
  );
}
