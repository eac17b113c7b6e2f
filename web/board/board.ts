// The board that is played on: a canvas that paints, under real buttons that take the input.
import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Cell } from "../generated/messages.ts";
import { animate, calm } from "./animate.ts";
import { Camera } from "./camera.ts";
import { composeInLayers } from "./compose.ts";
import { Drawing } from "./drawing.ts";
import { playLens, type Room, seenBox } from "./framing.ts";
import { centreOf, keyOf, readingOrder } from "./geometry.ts";
import { LandPictures, type Showing } from "./land-pictures.ts";
import { type Change, changeBetween, type Piece } from "./motion/changes.ts";
import { arrival, flight } from "./motion/flourishes.ts";
import { Layers } from "./motion/layers.ts";
import { Life } from "./motion/life.ts";
import { type Painter, UNIT } from "./painter.ts";
import { Reach } from "./reach.ts";
import { overhang, type Scene } from "./scene.ts";
import { Surface } from "./surface.ts";
import { Taps } from "./taps.ts";

export interface HexButton {
  cell: Cell;
  label: string;
  act: string | null;
  press: () => void;
}

export interface Land {
  /** Whose board this is. Another one slides in. */
  owner: string;
  scene: Scene;
}

export interface BoardModel extends Land {
  /** The board that will be shown next, whose picture can be made ready meanwhile. */
  next?: Land;
  /** The turns that have been played. The land stirs at each. */
  turns?: number;
  buttons: HexButton[];
  /** Where new pieces come from. */
  origin: (piece: Piece) => Element | null;
  cameraChanged: () => void;
  /** The player is pinching or dragging this board. */
  gestured?: () => void;
}

export class Board extends Surface {
  #model: BoardModel | null = null;
  #taps: Taps | null = null;
  #listening = new AbortController();
  #focused = "";
  #glide = false;
  readonly #layer = Object.assign(document.createElement("div"), { className: "hexes" });
  readonly #world = Object.assign(document.createElement("div"), { className: "world" });
  readonly #under = new Drawing("under");
  readonly #over = new Drawing("over");
  readonly #lands = new LandPictures(this.#world);
  readonly #moving = new Layers(this.#world, () => this.update());
  readonly #life = new Life(this.#world);
  readonly #camera: Camera = new Camera(
    this,
    () => this.#taps?.dragged ?? false,
    () => {
      this.#model?.gestured?.();
      this.#cameraMoved();
    },
  );
  readonly #reach = new Reach(this.#layer, (by) => {
    this.#taps?.forget();
    this.#camera.pan(by);
    this.repaint();
  });
  #slideIn = false;
  #wasManual = false;
  /** The size of hex that the art is made for. A pinch stretches it until the fingers lift. */
  #detail = 1;

  override connectedCallback(): void {
    super.connectedCallback();
    this.append(this.#under.element, this.#world, this.#over.element, this.#reach.element);
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#taps = new Taps(this, signal, (target) => this.#buttonAt(target)?.press());
    this.addEventListener("keydown", (event) => this.#arrow(event), { signal });
    this.addEventListener("focusin", (event) => this.#follow(event.target), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
    this.#lands.tend([]);
    this.#moving.clear();
    this.#life.clear();
    this.#reach.open = false;
  }

  get manual(): boolean {
    return this.#camera.manual;
  }

  set model(model: BoardModel) {
    const before = this.#model;
    this.#model = model;
    model.buttons.sort((a, b) => readingOrder(a.cell, b.cell));
    this.#glide = before?.owner === model.owner && !calm();
    if (before && before.owner !== model.owner) {
      this.#camera.changeBoard(before.owner, model.owner);
      this.#cameraMoved();
      this.#moving.replace([]);
      this.#life.clear();
      this.#slideIn = true;
    } else if (before) {
      this.#animate(changeBetween(before.scene, model.scene));
    }
    const { turns = 0, scene } = model;
    // Whatever is astir makes every frame dearer, so it gives way to the next pick.
    if (scene.spots?.length) this.#life.clear();
    else if (turns > (before?.turns ?? turns)) this.#life.stir(scene.hexes, turns, this.dark);
    this.#renderButtons();
    this.update();
  }

  fit(): void {
    this.#camera.release();
    this.#glide = !calm();
    this.#cameraMoved();
  }

  protected override get painters(): Painter[] {
    return this.#lands.painters;
  }

  #animate(change: Change | null): void {
    if (!change) return;
    this.#life.clear();
    const origin = (piece: Piece) => {
      const box = this.#model?.origin(piece)?.getBoundingClientRect();
      if (!box) return null;
      return this.#camera.worldAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    };
    const untouched = change.onlyAdds && this.#moving.atRest && !this.drawIsDue;
    const acts = [
      () => flight(change, this.#detail, origin, untouched),
      () => arrival(change, this.#model?.scene ?? { hexes: [] }, this.#detail),
    ];
    this.#moving.replace(calm() ? [] : acts);
  }

  protected draw(): void {
    if (!this.#model) return;
    const { owner, scene, next } = this.#model;
    const room = { width: this.clientWidth, height: this.clientHeight, reserved: overhang(scene) };
    const camera = this.#camera;
    camera.follow(scene, room, this.#glide);
    this.#glide = false;
    this.#aim();
    if (!camera.gesturing) this.#detail = camera.target.k;

    const { dark } = this;
    const k = this.#detail;
    const frame = camera.manual || camera.following ? undefined : seenBox(camera.target, room);
    const scale = this.#lands.scaleOf({ owner, scene, k }, camera.manual);
    const lifted = this.#moving.advance(scale);
    const layers = composeInLayers(scene, { k, dark, frame }, lifted);
    const land = { owner, scene, k, stamps: () => layers.land };
    // A board that is only looked at can take a few frames to come, as a still picture does.
    this.paced = !!scene.framed && !this.#lands.prepare(land, scale);
    if (this.paced) {
      this.update();
      return;
    }
    this.#under.show(layers.under);
    this.#under.element.classList.toggle("faded", !!scene.drafted);
    this.#over.show(layers.over);
    const canvas = this.#lands.show(land, scale, !!lifted.untouched);
    if (this.#slideIn) animate(canvas, { translate: ["20% 0", "0 0"], opacity: [0, 1] });
    this.#slideIn = false;
    this.#lands.tend(camera.gesturing ? [] : [land, ...(next ? [this.#atRest(next, room)] : [])]);
  }

  #atRest({ owner, scene }: Land, room: Room): Showing {
    const { k } = playLens(scene, room);
    return { owner, scene, k, stamps: () => composeInLayers(scene, { k, dark: this.dark }).land };
  }

  /** The camera is a transform, and its glide a transition. */
  #aim(): void {
    const { target, glides, following, manual } = this.#camera;
    const transform = `translate(${target.x}px, ${target.y}px) scale(${target.k / UNIT})`;
    this.classList.toggle("glides", glides);
    for (const { style } of [this.#under.world, this.#world, this.#over.world, this.#layer]) {
      style.transform = transform;
    }
    this.#reach.open = following && !manual;
  }

  #cameraMoved(): void {
    this.update();
    if (this.manual === this.#wasManual) return;
    this.#wasManual = this.manual;
    this.#model?.cameraChanged();
  }

  /** The board is one stop for the Tab key, and the arrow keys move within it. */
  #renderButtons(): void {
    const buttons = this.#model?.buttons ?? [];
    const stop =
      buttons.find(({ cell }) => keyOf(cell) === this.#focused) ??
      buttons.find(({ act }) => act) ??
      buttons[0];
    const template = (button: HexButton) => {
      const { x, y } = centreOf(button.cell);
      return html`<button
        data-cell=${keyOf(button.cell)}
        data-act=${button.act ?? nothing}
        aria-label=${button.label}
        tabindex=${button === stop ? 0 : -1}
        .style=${`left:${x * UNIT}px;top:${y * UNIT}px`}
      ></button>`;
    };
    render(
      repeat(buttons, ({ cell }) => keyOf(cell), template),
      this.#layer,
    );
  }

  #buttonAt(target: EventTarget | null): HexButton | undefined {
    const key = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return this.#model?.buttons.find(({ cell }) => keyOf(cell) === key);
  }

  #follow(target: EventTarget | null): void {
    if (!(target instanceof HTMLElement)) return;
    this.#focused = target.dataset.cell ?? "";
    this.#renderButtons();
    if (this.manual && target.matches(":focus-visible")) this.fit();
  }

  #arrow(event: KeyboardEvent): void {
    const buttons = this.#model?.buttons ?? [];
    const here = this.#buttonAt(event.target);
    if (!here || !event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    const step = event.key === "ArrowLeft" || event.key === "ArrowUp" ? -1 : 1;
    const row = here.cell[1];
    // Leaning left and right on alternate rows keeps up and down straight.
    const aim = centreOf(here.cell).x + (row % 2 ? -0.1 : 0.1);
    const miss = ({ cell }: HexButton) => Math.abs(centreOf(cell).x - aim);
    const next =
      event.key === "ArrowLeft" || event.key === "ArrowRight"
        ? buttons[buttons.indexOf(here) + step]
        : buttons.filter(({ cell }) => cell[1] === row + step).sort((a, b) => miss(a) - miss(b))[0];
    if (next) this.querySelector<HTMLElement>(`[data-cell="${keyOf(next.cell)}"]`)?.focus();
  }
}

customElements.define("game-board", Board);
