// A wait that has the whole screen to itself.
import { html, type TemplateResult } from "lit-html";
import { picture } from "../board/picture.ts";
import { catalog } from "../generated/catalog.ts";

/** For someone who came by a friend's link, this is the first sight of the game. */
export function waitingView(progress: TemplateResult, hexes = catalog.land): TemplateResult {
  return html`<div class="interlude">${picture({ hexes })}${progress}</div>`;
}
