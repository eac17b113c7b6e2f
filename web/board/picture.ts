// A still picture of a scene: a diagram, a market tile or a board in miniature.
import { html, type TemplateResult } from "lit-html";
import type { TileView } from "../generated/messages.ts";
import { boxOf, fitted } from "./geometry.ts";
import { paint } from "./painter.ts";
import { overhang, type Scene } from "./scene.ts";
import { Surface } from "./surface.ts";

const LARGEST_HEX = 64;

class Picture extends Surface {
  #scene: Scene | null = null;
  #summary = "";

  set scene(scene: Scene) {
    const summary = JSON.stringify(scene);
    if (summary === this.#summary) return;
    [this.#scene, this.#summary] = [scene, summary];
    this.invalidate();
  }

  protected draw(): void {
    if (!this.#scene) return;
    const box = boxOf([...this.#scene.hexes, ...(this.#scene.spots ?? [])].map(({ cell }) => cell));
    if (this.#scene.flat) box.bottom -= 0.1;
    const margin = overhang(this.#scene);
    const lens = fitted(box, this.clientWidth - margin, this.clientHeight, LARGEST_HEX, margin);
    paint(this.canvas, this.#scene, lens);
  }
}

customElements.define("scene-picture", Picture);

/** Without a `label` the picture is decoration, and the text beside it must say what it shows. */
export function picture(scene: Scene, label = ""): TemplateResult {
  return label
    ? html`<scene-picture role="img" aria-label=${label} .scene=${scene}></scene-picture>`
    : html`<scene-picture aria-hidden="true" .scene=${scene}></scene-picture>`;
}

export function tileScene(tile: TileView): Scene {
  return { hexes: [{ ...tile, cell: [0, 0], disc: null }], flat: true };
}
