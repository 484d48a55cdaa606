/** One map's passing state: what is selected, dragged, pinged or being drawn. */
import { type Signal, signal } from "@preact/signals";
import { type ComponentChild, type ComponentType, createRef } from "preact";
import type { Exact, Intent } from "../../net/intents.ts";
import { attempt } from "../../net/refusal.ts";
import type { FighterView, Scene, Token, View } from "../../net/wire.gen.ts";
import { openScene, privateScene } from "../open-scene.ts";
import { type Camera, LEGIBLE } from "./camera.ts";
import { type Piece, type Point, snapped, within } from "./geometry.ts";
import type { Frame } from "./pieces/name-placement.ts";

export interface MapSignal {
  kind: "drag" | "ping";
  piece?: string;
  scene?: string;
  x: number;
  y: number;
  /** The sender, as the server names them. */
  seat?: string;
}

export interface MapLink {
  table: string;
  key: string;
  send(intent: Intent): Promise<unknown>;
  signal(signal: MapSignal): void;
  onSignal(hear: (signal: MapSignal) => void): () => void;
}

export interface MapProps {
  view: View;
  /** A whole <svg>, which the map fits into a disc. */
  TokenArt: ComponentType<{ fighter: FighterView }>;
  targeting?: { choices: readonly string[]; chosen?: string; choose(id: string): void };
  /** Without one, the map only shows. */
  link?: MapLink;
  /** Where pictures come from, if not from the link's table. */
  pictures?: (id: string) => Promise<Blob>;
}

/** What follows a press. One that never travels is a tap. */
export interface Gesture {
  move?(to: Point): void;
  drop?(at: Point): void;
  tap?(): void;
  /** Called last, however it ended. */
  close?(): void;
}

export interface Press {
  at: Point;
  piece?: Piece;
  /** Shift or Control is held. */
  adding: boolean;
}

/** A gesture without `move` leaves dragging to the camera. */
export type Tool = (map: MapController, press: Press) => Gesture;

export interface NamedTool {
  name: string;
  use: Tool;
}

const PING_MS = 2200;

export class MapController {
  camera!: Camera;
  readonly root = createRef<HTMLDivElement>();
  readonly listing = signal(false);
  /** Pixels a foot, once a zoom has settled. */
  readonly zoom = signal(LEGIBLE);
  /** The part of the scene that was in sight when the camera last came to rest. */
  readonly frame = signal<Frame>();
  readonly tool = signal<NamedTool>();
  readonly editing = signal(false);
  /** The editor's tool for when no other is in hand. */
  editTool?: Tool;
  readonly snapping = signal(false);
  readonly selection = signal<readonly string[]>([]);
  /** Where pieces are while someone drags them. */
  readonly dragged = signal<ReadonlyMap<string, Point>>(new Map());
  readonly pings = signal<readonly MapSignal[]>([]);
  readonly sketch = signal<ComponentChild>();
  /** The keyboard's pointer. */
  readonly cursor = signal<Point>();

  /** The view, for dialogs: they are drawn outside the map, so its props never reach them. */
  readonly watched: Signal<View>;

  constructor(public props: MapProps) {
    this.watched = signal(props.view);
  }

  get gm(): boolean {
    return this.props.link !== undefined && this.props.view.me.role === "gm";
  }

  get scene(): Scene {
    const { scenes, shown } = this.props.view.stage;
    return scenes[this.gm && privateScene.value || shown] ?? scenes[shown];
  }

  get pieces(): Piece[] {
    const { id } = this.scene;
    return Object.values(this.props.view.stage.pieces).filter((piece) => piece.scene === id);
  }

  get tokens(): Token[] {
    const { fighters } = this.props.view;
    return this.pieces.filter((piece) => piece.kind === "token")
      .filter((token) => token.fighter in fighters)
      .sort((one, other) => fighters[one.fighter].rank - fighters[other.fighter].rank);
  }

  get selected(): Piece[] {
    const ids = new Set(this.selection.value);
    return this.pieces.filter((piece) => ids.has(piece.id));
  }

  edit(on: boolean): void {
    this.editing.value = on;
    this.selection.value = [];
    this.use(undefined);
  }

  open(scene: string): void {
    openScene(scene);
    this.selection.value = [];
  }

  focus(selector: string): void {
    this.root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  use(tool: NamedTool | undefined): void {
    this.tool.value = tool;
    this.sketch.value = null;
    if (!tool) this.cursor.value = undefined;
  }

  mayMove(piece: Piece): boolean {
    if (piece.kind !== "token") return this.editing.peek();
    return this.gm || (!!this.props.link && this.props.view.me.fighters.includes(piece.fighter));
  }

  /** The point, kept on the scene and snapped if that is wanted. */
  settled(point: Point): Point {
    return within(this.scene, this.snapping.peek() ? snapped(this.scene, point) : point);
  }

  /** Shows a refusal, and says whether the intent was applied. */
  send<Given extends Intent>(intent: Exact<Given>): Promise<boolean> {
    return attempt(this.props.link!.send(intent));
  }

  drag(places: [string, Point][]): void {
    this.dragged.value = new Map([...this.dragged.peek(), ...places]);
  }

  endDrag(ids: string[]): void {
    this.dragged.value = new Map([...this.dragged.peek()].filter(([id]) => !ids.includes(id)));
  }

  showPing(ping: MapSignal): void {
    this.pings.value = [...this.pings.peek().slice(-7), ping];
    setTimeout(() => this.pings.value = this.pings.peek().filter((each) => each !== ping), PING_MS);
  }
}
