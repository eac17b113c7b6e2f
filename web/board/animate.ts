const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The player has asked for no motion. */
export function calm(): boolean {
  return reducedMotion.matches;
}

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions = {},
): Animation | undefined {
  if (calm()) return undefined;
  return element?.animate(frames, {
    duration: 200,
    easing: "ease-out",
    fill: "backwards",
    ...timing,
  });
}
