// Words from the host's catalogue, and the two ways in which the page reaches its elements.

/** @type {Record<string, string>} */
const words = await (await fetch("words.json")).json();
document.documentElement.lang = words.language;

/**
 * A phrase with its gaps filled. The result is only ever used as text.
 * @param {string} phrase
 * @param {(string | number)[]} gaps
 */
export function say(phrase, ...gaps) {
  return words[phrase].replace(/\{(\d)\}/g, (_, number) => String(gaps[number - 1]));
}

const BOARD_NAMES = [
  "TOP_LEFT_BOARD", "TOP_BOARD", "TOP_RIGHT_BOARD", "LEFT_BOARD", "CENTRE_BOARD", "RIGHT_BOARD",
  "BOTTOM_LEFT_BOARD", "BOTTOM_BOARD", "BOTTOM_RIGHT_BOARD",
];

/** @param {number} board */
export function boardName(board) {
  return say(BOARD_NAMES[board]);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLInputElement} */ (within.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} className
 */
export function add(parent, tag, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}
