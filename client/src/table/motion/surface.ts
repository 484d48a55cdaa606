/** Where a shot is drawn: on the map, or over the portraits of a page that has none. */
import { type Point, TOKEN_RADIUS } from "../map/geometry.ts";
import type { Shot } from "./plan.ts";

export interface Surface {
  /** Marks go in here, whose units are feet. */
  layer: SVGSVGElement;
  at: Point;
  way: Point;
  who: Element;
  target?: Element | null;
  /** What carries `who` on a journey. */
  carrier?: Element;
  /** CSS pixels to a foot, for the bodies. */
  unit: number;
  /** The height of legible text, in feet. */
  lettering: number;
}

const NEXT_TO: Point = [3.4, 0];
const PORTRAITS = ".map-lineup [data-member='ID'] svg, .overlay-edge [data-fighter='ID'] .portrait";

function onMap({ token, other, way, cue }: Shot): Surface | undefined {
  const find = (id?: string) => document.querySelector(`.map-token[data-piece="${id}"]`);
  const carrier = find(token?.id);
  if (!carrier || !token) return undefined;
  const layer = carrier.closest("svg")!;
  return {
    layer,
    carrier,
    at: [token.x, token.y],
    way: way?.some(Boolean) ? way : NEXT_TO,
    who: carrier.querySelector(".map-body")!,
    target: cue.target && find(other?.id)?.querySelector(".map-body"),
    unit: 1,
    lettering: Number(layer.getAttribute("font-size")),
  };
}

function pageLayer(unit: number): SVGSVGElement {
  const layer = document.querySelector<SVGSVGElement>(".motion-page") ??
    document.body.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  layer.setAttribute("class", "motion-page");
  layer.setAttribute("viewBox", `0 0 ${innerWidth / unit} ${innerHeight / unit}`);
  return layer;
}

function onPortraits({ cue }: Shot): Surface | undefined {
  const [who, target] = [cue.who, cue.target].map((each) =>
    each && document.querySelector(PORTRAITS.replaceAll("ID", each.id))
  );
  if (!who?.clientWidth) return undefined;
  const unit = who.clientWidth / (2 * TOKEN_RADIUS);
  const centre = (element: Element): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const moved = new DOMMatrix(getComputedStyle(element).transform);
    return [(x + width / 2 - moved.e) / unit, (y + height / 2 - moved.f) / unit];
  };
  const at = centre(who);
  const [x, y] = target ? centre(target) : [innerWidth / 2 / unit, at[1]];
  const way: Point = target ? [x - at[0], y - at[1]] : [x < at[0] ? -3.4 : 3.4, 0];
  return { layer: pageLayer(unit), at, way, who, target, unit, lettering: 13 / unit };
}

export function surfaceFor(shot: Shot): Surface | undefined {
  return onMap(shot) ?? onPortraits(shot);
}
