// Back finds a screen scrolled to where it was left.

import { shownAddress } from "../ui/navigation.ts";

export class ScrollMemory {
  readonly #places = new Map<string, number>();
  #wanted = 0;

  // Asking a screen for its place as it is left would lay it out once more.
  constructor() {
    const note = ({ target }: Event) => {
      const element = scroller();
      if (element && element === target) this.#places.set(shownAddress(), element.scrollTop);
    };
    addEventListener("scroll", note, { capture: true, passive: true });
  }

  moveTo(address: string, returning: boolean): void {
    if (!returning) this.#places.delete(address);
    this.#wanted = this.#places.get(address) ?? 0;
  }

  /** Call it after each render, since a screen may have to wait for what it shows. */
  restore(): void {
    const element = this.#wanted > 0 && scroller();
    if (!element || element.scrollHeight <= element.clientHeight) return;
    element.scrollTop = this.#wanted;
    this.#wanted = 0;
  }
}

function scroller(): Element | null {
  return document.querySelector("main .scroll");
}
