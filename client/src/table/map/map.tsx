/** The scene map. It draws from a view alone; with a link it can also be played on. */
import { useEffect, useState } from "preact/hooks";
import { lazy } from "../../ui/loading/lazy.tsx";
import { t } from "../../ui/text.ts";
import { FightBackdrop, StoryScene } from "../story/entries.tsx";
import { storyToldIn } from "../story/state.ts";
import { MapController, type MapProps } from "./controller.ts";
import { hearSignals } from "./input/dragging.ts";
import { dropTarget, GmBar, GmSelectionBar } from "./gm-bar.tsx";
import { Lineup } from "./lineup.tsx";
import { Toolbar } from "./input/toolbar.tsx";
import { Viewport } from "./viewport.tsx";

const MapList = lazy(async () => (await import("./list.tsx")).MapList);

export function SceneMap(props: MapProps) {
  const [map] = useState(() => new MapController(props));
  map.props = props;
  useEffect(() => hearSignals(map), [props.link]);
  const { scene } = map;
  const story = storyToldIn(scene, props.view);
  const mapless = scene.mapless || !!story;
  const tool = map.tool.value?.name;
  const parts = { ...props, map };
  return (
    <div
      class={`map ${map.editing.value ? "editing" : ""}`}
      ref={map.root}
      {...map.gm && dropTarget(map)}
    >
      {story && <StoryScene key={scene.id} scene={scene} story={story} gm={map.gm} />}
      {!story && mapless && scene.story && <FightBackdrop story={scene.story} />}
      {!story && (mapless ? <Lineup {...parts} /> : <Viewport {...parts} />)}
      {!mapless && (
        <Toolbar
          map={map}
          seated={!!props.link && props.view.me.role !== "spectator"}
        />
      )}
      {!mapless && map.listing.value && <MapList {...parts} />}
      {map.gm && <GmBar {...parts} />}
      <div class="map-footing">
        <p class="map-hint" role="status">{tool && t(`map.hint.${tool}`)}</p>
        {map.gm && <GmSelectionBar {...parts} />}
      </div>
    </div>
  );
}
