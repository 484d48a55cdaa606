/** The scene itself, under the camera. */
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../ui/text.ts";
import type { MapController, MapProps } from "./controller.ts";
import { Camera } from "./camera.ts";
import { Floor } from "./pieces/floor.tsx";
import { anchor } from "./geometry.ts";
import { Keyboard } from "./input/keyboard.ts";
import { sceneName } from "./names.ts";
import { Markers, Outlines } from "./pieces/markers.tsx";
import { pieceUnder, watchPointer } from "./input/pointer.ts";
import { Scenery } from "./pieces/scenery.tsx";
import { Tokens } from "./pieces/tokens.tsx";

const LABEL_PIXELS = 12.5;

/** It takes the map's props so that it is drawn again when they change. */
export function Viewport({ map }: MapProps & { map: MapController }) {
  const { scene, pieces, tokens, selected } = map;
  const editing = map.editing.value;
  const world = useRef<HTMLDivElement>(null);
  const [keyboard] = useState(() => new Keyboard(map));
  const help = useId();
  useLayoutEffect(() => {
    // An editor needs the whole scene, and not only the fight.
    const fighters = () => map.editing.peek() ? [] : map.tokens.map(anchor);
    const subject = () => ({ scene: map.scene, fighters: fighters() });
    const camera = map.camera = new Camera(world.current!, subject, map.zoom, map.frame);
    const stop = watchPointer(map, world.current!.parentElement!);
    return () => [stop(), camera.close()];
  }, []);
  useLayoutEffect(() => map.camera.fit(), [scene.id, scene.width, scene.depth, editing]);
  useEffect(() => {
    // It measures the page, which in the middle of a redraw would lay it out twice.
    const timer = setTimeout(() => map.camera.keepUp());
    return () => clearTimeout(timer);
  }, [map.props.view.stage.pieces]);

  const size = Math.max(LABEL_PIXELS / map.zoom.value, 0.3);
  const floor = useMemo(() => <Floor map={map} scene={scene} />, [scene]);
  const frame = { viewBox: `0 0 ${scene.width} ${scene.depth}`, "font-size": size };
  const follow = (event: Event) => {
    const piece = pieceUnder(map, event);
    const byKeyboard = (event.target as Element).matches(":focus-visible");
    if (piece && byKeyboard) map.camera.bringIntoView(anchor(piece));
  };
  return (
    <div
      class={`map-viewport ${scene.picture ? "pictured" : ""}`}
      data-tool={map.tool.value?.name}
      role="application"
      aria-label={t("map.named", { name: sceneName(scene) })}
      aria-describedby={help}
      tabIndex={0}
      onKeyDown={keyboard.press}
      onFocusIn={follow}
      onFocusOut={keyboard.leave}
    >
      <div class="map-world" ref={world} style={{ "--pixel": `${1 / map.zoom.value}px` }}>
        <svg {...frame} key={scene.id}>
          {floor}
          <Scenery map={map} pieces={pieces} />
          <Tokens map={map} tokens={tokens} size={size} />
          <Outlines map={map} selected={selected} />
          <Markers map={map} scene={scene.id} />
        </svg>
      </div>
      <p id={help} hidden>{t("map.help")}</p>
    </div>
  );
}
