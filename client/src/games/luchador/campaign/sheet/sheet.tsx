/** The character sheet, the same on screen and on paper. */
import type { ComponentChild } from "preact";
import { translatedName } from "../../../../table/translated-names.ts";
import { Printable } from "../../../../ui/display/printing.tsx";
import { Term } from "../../../../ui/display/term.tsx";
import { signed, t } from "../../../../ui/text.ts";
import { MaskArt } from "../../mask.tsx";
import type { Figures, Profile } from "../../wire.gen.ts";
import { extraTitle } from "../extras.tsx";
import { recipe } from "../move-fields.tsx";
import { SKILL_GROUPS, SKILLS, words } from "../terms.ts";
import { Ability, Boxes, Figured, Statistics } from "./figures.tsx";

/** The first column heads each row. An empty table gets lines to write on. */
function Table({ heads, rows }: { heads: string[]; rows: ComponentChild[][] }) {
  const blank = heads.map(() => "");
  return (
    <table data-empty={!rows.length}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              <Term name={head}>{words(head)}</Term>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(rows.length ? rows : [blank, blank, blank]).map(([name, ...cells], place) => (
          <tr key={place}>
            {name ? <th scope="row">{name}</th> : <td />}
            {cells.map((cell, column) => <td key={column}>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const expertiseOf = (expertise: number | null) => expertise ? signed(expertise) : "";

function Skills({ figures }: { figures: Figures }) {
  return (
    <div class="career-sheet-skills">
      {Object.entries(SKILL_GROUPS).map(([group, skills]) => (
        <Table
          key={group}
          heads={[`group.${group}`, "sheet.rating", "sheet.expertise"]}
          rows={skills.map((skill) => {
            const { rating, expertise } = figures.skills[SKILLS.indexOf(skill)];
            return [
              <Ability key="name" name={skill} />,
              <b key="">{rating ?? "–"}</b>,
              expertiseOf(expertise),
            ];
          })}
        />
      ))}
    </div>
  );
}

function Heading({ profile: { name, style, mask, quote, alias, unmasked } }: { profile: Profile }) {
  return (
    <div class="career-sheet-head">
      {mask && <MaskArt mask={mask} />}
      <div class="grow">
        <h3>{name}</h3>
        {style && (
          <p>
            <b>{t(`luchador.style.${style}`)}</b> · {words(`reroll.${style}`)}
          </p>
        )}
        {quote && <q dir="auto">{translatedName(name, quote)}</q>}
        {alias && <p>{words("sheet.alias", { name: alias.name, fame: alias.fame })}</p>}
        {unmasked && <span class="chip">{words("sheet.unmasked")}</span>}
      </div>
    </div>
  );
}

function Sheet({ profile }: { profile: Profile }) {
  const { figures, fame, heat, experience, experience_spent, skill_points, loss, injury } = profile;
  return (
    <article class="career-sheet">
      <Heading profile={profile} />
      <Statistics figures={figures} />
      <Figured figures={figures} />
      <Skills figures={figures} />
      <Table
        heads={["group.extras", "sheet.rating", "sheet.expertise", "sheet.notes"]}
        rows={figures.extras.map(({ extra, rating, fluency }) => [
          extraTitle(extra),
          <b key="">{rating}</b>,
          expertiseOf(extra.expertise),
          fluency && words(`fluency.${fluency}`),
        ])}
      />
      <Table
        heads={["group.signatures", "sheet.steps", "sheet.standing"]}
        rows={figures.signatures.map(({ move, price, standing }) => [
          move.name,
          recipe(move),
          words(`standing.${standing}`, { price }),
        ])}
      />
      <Table
        heads={["sheet.wounds", "figure.loss", "sheet.penalty", "sheet.reaction", "sheet.rising"]}
        rows={figures.wounds.map(({ least, most }, level) => [
          words(`wound.${level}`),
          `${least}–${most}`,
          level ? signed(level) : "–",
          words(`wound.${level}.reaction`),
          words(`wound.${level}.rising`),
        ])}
      />
      <Boxes numbers={{ loss, injury, heat, fame, experience, experience_spent, skill_points }} />
    </article>
  );
}

/** A dialog cannot break across pages, so the printer gets a copy that stands outside it. */
export function PrintableSheet({ profile }: { profile: Profile }) {
  return (
    <Printable>
      <Sheet profile={profile} />
    </Printable>
  );
}
