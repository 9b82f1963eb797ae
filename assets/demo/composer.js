// The box to type in, with its list of suggestions.

import { fetchSuggestions } from "./api.js";
import { byId, element } from "./dom.js";
import { suggest } from "./suggest.js";

/** @import { View } from "./api.js" */
/** @import { Suggestion } from "./suggest.js" */

const input = /** @type {HTMLInputElement} */ (byId("text"));
const list = byId("suggestions");

/**
 * Tab takes a suggestion. Enter takes the selected one, or else sends the line.
 * @param {() => View} currentView
 * @param {(text: string) => Promise<boolean>} send Resolves to whether the line was accepted.
 */
export function startComposer(currentView, send) {
  /** @type {Suggestion[]} */
  let offered = [];
  let selected = -1;

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} index
   */
  function show(suggestions, index) {
    [offered, selected] = [suggestions, index];
    list.replaceChildren(...suggestions.map(item));
    list.hidden = suggestions.length === 0;
    input.ariaExpanded = String(!list.hidden);
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Suggestion} suggestion
   * @param {number} index
   */
  function item(suggestion, index) {
    const description = element("span", { className: "small" }, suggestion.description);
    const properties = {
      id: `suggestion-${index}`,
      role: "option",
      ariaSelected: String(index === selected),
    };
    const made = element("li", properties, suggestion.label, description);
    made.addEventListener("click", () => take(suggestion));
    return made;
  }

  async function update() {
    const typed = input.value;
    const { suggestions, complete, stem } = suggest(typed, currentView());
    show(suggestions, complete ? -1 : 0);
    if (!stem) return;
    const values = await fetchSuggestions(currentView(), typed).catch(() => []);
    if (input.value !== typed) return;
    show(
      values.map(({ name, value }) => ({ label: name, description: "", text: `${stem}${value} ` })),
      -1,
    );
  }

  /** @param {Suggestion} suggestion */
  function take({ text }) {
    input.value = text;
    update();
  }

  input.addEventListener("input", update);
  input.addEventListener("blur", () => show([], -1));
  // Keeps the focus, and a phone's keyboard, in the box.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("keydown", (event) => {
    const count = offered.length;
    if (count === 0) return;
    if (event.key === "ArrowDown") show(offered, (selected + 1) % count);
    else if (event.key === "ArrowUp") show(offered, (Math.max(selected, 0) + count - 1) % count);
    else if (event.key === "Escape") show([], -1);
    else if (event.key === "Tab") take(offered[Math.max(selected, 0)]);
    else if (event.key === "Enter" && selected >= 0) take(offered[selected]);
    else return;
    event.preventDefault();
  });
  byId("composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    show([], -1);
    if (!(await send(text))) input.value ||= text;
  });
}
