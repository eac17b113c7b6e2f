// A canvas that repaints whenever its picture may have been lost or gone stale, and never idly.
import type { Lens } from "./geometry.ts";
import { type Offsets, paint } from "./painter.ts";
import type { Scene } from "./scene.ts";
import { dropSprites } from "./sprites.ts";

const surfaces = new Set<Surface>();

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) if (target instanceof Surface) target.repaint();
});

export function repaintAll(): void {
  for (const surface of surfaces) surface.invalidate();
}

/** Sprites are canvases too, and are lost with the others. */
function recover(): void {
  dropSprites();
  repaintAll();
}

function watchPixelRatio(): void {
  const changed = () => {
    repaintAll();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

watchPixelRatio();
// A phone may drop a hidden page's canvases without saying so.
document.addEventListener("visibilitychange", recover);
addEventListener("pageshow", ({ persisted }) => persisted && recover());
addEventListener("resize", repaintAll);

export abstract class Surface extends HTMLElement {
  protected readonly canvas = document.createElement("canvas");
  #frame = 0;
  /** What the canvas shows, or nothing if that is not known. */
  #painted = "";

  constructor() {
    super();
    this.canvas.setAttribute("aria-hidden", "true");
    this.canvas.addEventListener("contextrestored", recover);
  }

  connectedCallback(): void {
    this.prepend(this.canvas);
    surfaces.add(this);
    sizes.observe(this);
  }

  disconnectedCallback(): void {
    surfaces.delete(this);
    sizes.unobserve(this);
    // Safari 16 caps all canvases together, and counts a dropped one until it is collected.
    this.canvas.width = this.canvas.height = 0;
  }

  /** Paint before the next frame, whatever the canvas is thought to show. */
  invalidate(): void {
    this.#painted = "";
    this.update();
  }

  repaint(): void {
    this.#painted = "";
    this.#drawNow();
  }

  /** Draw before the next frame. Painting is the costly part, and is left out if it is the same. */
  protected update(): void {
    this.#frame ||= requestAnimationFrame(() => this.#drawNow());
  }

  protected show(scene: Scene, lens: Lens, offsets?: Offsets): void {
    const summary = offsets ? "" : JSON.stringify([scene, lens]);
    if (!summary || summary !== this.#painted) paint(this.canvas, scene, lens, offsets);
    this.#painted = summary;
  }

  #drawNow(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.isConnected) this.draw();
  }

  protected abstract draw(): void;
}
