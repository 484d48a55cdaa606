import { Trash2 } from "lucide-preact";
import { send, useQuery } from "../../../table/session/requests.ts";
import { isGm } from "../../../table/store.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { confirmThen } from "../../../ui/dialog.tsx";
import { useDraft } from "../../../ui/forms/draft.ts";
import { TextField } from "../../../ui/forms/fields.tsx";
import type { Subject } from "./career.tsx";
import { type Move, MoveFields, NEW_MOVE, recipe } from "./move-fields.tsx";
import { Problem } from "./shop.tsx";
import { words } from "./terms.ts";

function Title({ move, standing }: { move: Move; standing: string }) {
  return (
    <span class="grow">
      <b class="display">{move.name}</b> <span class="chip">{standing}</span>
      <br />
      <span class="muted">{recipe(move)}</span>
    </span>
  );
}

function Repertoire({ id, profile }: Subject) {
  const forget = (name: string, place: number) =>
    confirmThen(
      words("signatures.forget_question", { name }),
      words("signatures.forget"),
      () => send({ kind: "forget_signature", fighter: id, place }),
    );
  return (
    <ul class="stack">
      {profile.figures.signatures.map(({ move, price, standing }, place) => (
        <li key={move.name} class="card row">
          <Title move={move} standing={words(`standing.${standing}`, { price })} />
          {(isGm.value || !move.bought) && (
            <IconButton
              icon={Trash2}
              label={words("remove", { name: move.name })}
              onClick={() => forget(move.name, place)}
            />
          )}
        </li>
      ))}
      {profile.proposals.map(({ move }) => (
        <li key={move.name} class="card row">
          <Title move={move} standing={words("standing.proposed")} />
        </li>
      ))}
    </ul>
  );
}

export function Signatures({ id, profile }: Subject) {
  // The design stays, so that one that the GM sends back can be changed.
  const [{ move, description }, set] = useDraft({ move: NEW_MOVE, description: "" }, `move/${id}`);
  const question = { kind: "price_signature" as const, fighter: id, move: { ...move, name: "?" } };
  const quote = useQuery(question, profile);
  const known = [...profile.figures.signatures, ...profile.proposals];
  const sent = known.some((each) => each.move.name === move.name.trim());
  return (
    <div class="stack">
      <p>{words("signatures.explained")}</p>
      <Repertoire id={id} profile={profile} />
      <h3>{words("signatures.design")}</h3>
      <MoveFields move={move} onChange={(move) => set({ move })} />
      {!isGm.value && (
        <TextField
          label={words("signatures.description")}
          value={description}
          maxLength={500}
          multiline
          onChange={(description) => set({ description })}
        />
      )}
      <Problem problem={quote?.problem} />
      <div class="row save-row ruled career-till">
        <p class="career-purse" role="status">
          <b class="display">{quote?.price}</b> {words("signatures.price", { fame: quote?.fame })}
        </p>
        <Button
          tone="primary"
          disabled={!move.name.trim() || sent || !!quote?.problem}
          onClick={() => send({ kind: "design_signature", fighter: id, move, description })}
        >
          {words(isGm.value ? "signatures.add" : "signatures.propose")}
        </Button>
      </div>
    </div>
  );
}
