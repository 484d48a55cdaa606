import { useId } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { offered, type Tool } from "../game.ts";
import { help } from "../labels.ts";

interface Placing {
  /** It has no room to say what it is for, except on hover. */
  small?: boolean;
  /** The dialog that it is in closes once the tool has done its job. */
  inMenu?: boolean;
}

function ToolButton({ label, icon, Dialog, small, inMenu }: Tool & Placing) {
  const about = help({ code: label });
  const id = useId();
  const open = () => openDialog(<Dialog />, inMenu);
  if (small || !about) {
    return (
      <Button class="tool" icon={icon} small={small} title={about} onClick={open}>
        {t(label)}
      </Button>
    );
  }
  return (
    <Button class="tool" icon={icon} aria-describedby={id} onClick={open}>
      <span>
        {t(label)} <small id={id} class="muted" aria-hidden="true">{about}</small>
      </span>
    </Button>
  );
}

export function ToolButtons({ tools, ...placing }: { tools?: Tool[] } & Placing) {
  return <>{offered(tools).map((tool) => <ToolButton key={tool.label} {...tool} {...placing} />)}
  </>;
}
