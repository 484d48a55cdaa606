import { TextField } from "../../ui/forms/fields.tsx";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { sideName } from "../translated-names.ts";
import { sides } from "../store.ts";

interface Props {
  value: string;
  onChange: (side: string) => void;
  placeholder?: string;
}

/** One of the table's sides in a tap, or the name of a new one. */
export function SideField(props: Props) {
  return (
    <div class="row side-field">
      <TextField label={t("fighter.side")} maxLength={60} {...props} />
      {sides.value.map((side) => (
        <Button
          key={side}
          aria-pressed={side === props.value}
          onClick={() => props.onChange(side)}
        >
          {sideName(side)}
        </Button>
      ))}
    </div>
  );
}
