// The strips of channels and people, which are wider than a phone and scroll sideways.

/**
 * Fills a strip, and brings its chosen button into view unless that was chosen before: a new
 * thread must not pull the strip from under a finger.
 * @param {HTMLElement} strip
 * @param {HTMLElement[]} buttons
 * @param {string} chosen The id of whatever the pressed button stands for.
 */
export function fillStrip(strip, buttons, chosen) {
  strip.replaceChildren(...buttons);
  strip.onwheel = (event) => {
    // A mouse has no sideways wheel, and a narrow window may show no scrollbar.
    if (event.deltaX === 0) strip.scrollLeft += event.deltaY;
  };
  if (strip.dataset.chosen === chosen) return;
  strip.dataset.chosen = chosen;
  const pressed = buttons.find((button) => button.ariaPressed === "true");
  // In the middle, so that its neighbours on both sides show that there is more.
  pressed?.scrollIntoView({ block: "nearest", inline: "center" });
}
