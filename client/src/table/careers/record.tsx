/** One fighter's record, and an Actor's filmography. */
import type { ComponentChildren } from "preact";
import type { Careers, CareerView, Tally } from "../../net/wire.gen.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { list, t } from "../../ui/text.ts";
import { Portrait } from "../fighters/portrait.tsx";
import type { Fighter } from "../game.ts";
import { fighters, roster } from "../store.ts";
import { fighterName } from "../translated-names.ts";
import { Belt } from "./belt.tsx";
import { Latest } from "./latest.tsx";
import { ReplayButton } from "./replay-button.tsx";
import { useCareers } from "./requests.ts";
import { belts } from "./state.ts";
import { day, dotted, ending, fightName, names, tallied } from "./words.ts";

const VERDICTS = ["won", "lost", "drew"] as const;

interface Props {
  careers: Careers;
  career: CareerView;
}

/** Whoever goes by this career now. A disguise has one of its own. */
export function fighterOf({ career }: CareerView, { disguised }: Careers): Fighter | undefined {
  return roster.value.find(({ id }) => (disguised[id] ?? id) === career);
}

function Score({ tally }: { tally: Tally }) {
  return (
    <p class="score">
      {VERDICTS.map((verdict) => (
        <span key={verdict} data-verdict={verdict}>
          <b class="display">{tally[verdict]}</b>{" "}
          {t(`records.${verdict}`, { count: tally[verdict] })}
        </span>
      ))}
    </p>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (!children.length) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="record-lines">{children}</ul>
    </div>
  );
}

function Reigns({ careers, career }: Props) {
  const lines = belts.value.flatMap((belt) => {
    const all = careers.lineages[belt.id] ?? [];
    const mine = all.filter(({ holders }) => holders.some((each) => each.career === career.career));
    const defences = mine.flatMap((reign) => reign.defences).length;
    return !mine.length ? [] : (
      <li key={belt.id}>
        <Belt look={belt.look} />
        <p class="grow">
          <b dir="auto">{belt.name}</b>
          <small>
            {dotted(
              t(mine.includes(all.at(-1)!) ? "belts.holds" : "belts.held"),
              t("belts.reigns", { count: mine.length }),
              t("belts.defences", { count: defences }),
            )}
          </small>
        </p>
      </li>
    );
  });
  return <Section title={t("belts.title")}>{lines}</Section>;
}

function Filmography({ career }: Props) {
  const lines = career.roles.map(({ name, films, note, tally }) => (
    <li key={name}>
      <p class="grow">
        <b dir="auto">{fighterName(name)}</b>
        <small dir="auto">
          {dotted(
            films.length > 0 &&
              t("records.films", { count: films.length, films: list(films.map(String)) }),
            note,
          )}
        </small>
      </p>
      <span>{tallied(tally)}</span>
    </li>
  ));
  return <Section title={t("records.filmography")}>{lines.reverse()}</Section>;
}

function Body({ careers, career }: Props) {
  const fights = new Map(careers.fights.map((each) => [each.number, each]));
  const fighter = fighterOf(career, careers);
  return (
    <>
      <div class="record-head">
        {fighter && <Portrait fighter={fighter} />}
        <Score tally={career.tally} />
      </div>
      <Reigns careers={careers} career={career} />
      <Filmography careers={careers} career={career} />
      <Section title={t("records.masks")}>
        {career.trophies.map(({ kind, fight, taken, other }, place) => (
          <li key={place}>
            <p class="grow">
              <b>
                {t(`records.${kind}.${taken ? "taken" : "lost"}`, { name: fighterName(other) })}
              </b>
              <small dir="auto">{fightName(fights.get(fight)!)}</small>
            </p>
          </li>
        ))}
      </Section>
      <Section title={t("records.rivals")}>
        {career.rivals.map((rival) => (
          <li key={rival.career}>
            <b class="grow" dir="auto">{fighterName(rival.name)}</b>
            <span>{tallied(rival.tally)}</span>
          </li>
        ))}
      </Section>
      {career.fights.length > 0 && <h3>{t("records.fights")}</h3>}
      <Latest items={career.fights}>
        {({ fight: number, name, verdict, how, against }) => (
          <li key={number}>
            <b class="verdict-mark" data-verdict={verdict}>{t(`records.mark.${verdict}`)}</b>
            <p class="grow">
              <b dir="auto">{fightName(fights.get(number)!)}</b>
              <small>
                {dotted(
                  against.length > 0 && t("records.against", { names: names(against) }),
                  ending(how),
                  name !== career.name && t("records.as", { name: fighterName(name) }),
                  day(fights.get(number)!.ended),
                )}
              </small>
            </p>
            <ReplayButton fight={fights.get(number)} />
          </li>
        )}
      </Latest>
    </>
  );
}

export function nameOf(career: CareerView, careers: Careers): string {
  return career.actor || (fighterOf(career, careers)?.name ?? fighterName(career.name));
}

function Found({ careers, id, name }: { careers?: Careers; id: string; name: string }) {
  const career = careers?.careers.find((each) => each.career === id);
  return (
    <Dialog title={t("records.of", { name: career ? nameOf(career, careers!) : name })}>
      {careers &&
        (career
          ? <Body careers={careers} career={career} />
          : <p class="empty">{t("records.none_yet")}</p>)}
    </Dialog>
  );
}

export function RecordDialog({ id, name }: { id: string; name: string }) {
  return <Found careers={useCareers()} id={id} name={name} />;
}

export function FighterRecordDialog({ id }: { id: string }) {
  const careers = useCareers();
  const name = fighters.value[id]?.name ?? "";
  return <Found careers={careers} id={careers?.disguised[id] ?? id} name={name} />;
}
