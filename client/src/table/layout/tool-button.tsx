import { useId } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/text.ts";
import { offered, type Tool } from "../game.ts";
import { help } from "../labels.ts";

/** A `small` one has no room to say what it is for, except on hover. */
function ToolButton({ label, icon, Dialog, small }: Tool & { small?: boolean }) {
  const about = help({ code: label });
  const id = useId();
  const open = () => openDialog(<Dialog />);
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

export function ToolButtons({ tools, small }: { tools?: Tool[]; small?: boolean }) {
  return (
    <>{offered(tools).map((tool) => <ToolButton key={tool.label} {...tool} small={small} />)}</>
  );
}
