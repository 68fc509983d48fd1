// Draws the board, and turns clicks, taps and keys into moves. It knows where squares lie, and no rules.

import { add, boardName, find, say } from "./common.js";

const FINGER_TARGET = 44; // A smaller square takes two taps, of which the first brings it closer.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const wood = find("#wood");

/** Hears "move" with the move as its detail, and "zoom". */
export const input = new EventTarget();

/** @type {HTMLElement[]} */ let boards = [];
/** @type {HTMLButtonElement[]} */ let buttons = [];
/** @type {Square[]} */ let squares = [];
let zoomed = -1;
let pointer = ""; // the kind that was last used, or "" after a key
let typedColumn = "";

export const isZoomed = () => zoomed >= 0;

/** @param {number} board or -1 to show them all */
export function zoom(board) {
  zoomed = board;
  wood.classList.toggle("zoomed", isZoomed());
  if (isZoomed()) {
    wood.style.transformOrigin = `${(board % 3) * 50}% ${Math.floor(board / 3) * 50}%`;
  }
}

/** @param {number} move */
function choose(move) {
  input.dispatchEvent(new CustomEvent("move", { detail: move }));
}

/** @param {number[]} [sends] */
function preview(sends = []) {
  boards.forEach((board, index) => board.classList.toggle("next", sends.includes(index)));
}

/** @param {number} count of boards */
function build(count) {
  wood.replaceChildren();
  wood.className = count === 1 ? "classic" : "ultimate";
  const side = count === 1 ? 3 : 9;
  for (let index = 0; index < side; index++) {
    const along = count === 1 ? 137 + 221 * index : 72 + 221 * Math.floor(index / 3) + 65 * (index % 3);
    for (const [text, x, y] of [["abcdefghi"[index], along, 16], [index + 1, 16, along]]) {
      const label = add(wood, "span", "coordinate");
      label.textContent = `${text}`;
      label.setAttribute("aria-hidden", "true");
      Object.assign(label.style, { left: `${+x / 7.16}%`, top: `${+y / 7.16}%` });
    }
  }
  const cells = add(wood, "div", "cells");
  boards = Array.from({ length: count }, () => add(cells, "div", "board"));
  buttons = boards.flatMap((board) => Array.from({ length: 9 }, () => add(board, "button", "square")));
  buttons.forEach((button, move) => {
    add(button, "i");
    button.onfocus = button.onmouseenter = () => preview(pointer === "touch" ? [] : squares[move].sends);
    button.onblur = button.onmouseleave = () => preview();
  });
  for (const board of boards) {
    board.setAttribute("role", "group");
    add(board, "div", "strikes");
    add(add(board, "div", "cover"), "i");
    add(board, "div", "frame");
    add(board, "div", "frame dashed");
  }
  add(cells, "div", "strikes");
}

/** @param {HTMLElement} parent @param {number[][]} rows */
function strike(parent, rows) {
  const strikes = find(":scope > .strikes", parent);
  if (strikes.dataset.rows === `${rows}`) {
    return; // Drawing them again would start the chalk again.
  }
  strikes.dataset.rows = `${rows}`;
  strikes.replaceChildren();
  for (const [first, middle] of rows) {
    const [across, down] = [(middle % 3) - (first % 3), Math.floor(middle / 3) - Math.floor(first / 3)];
    Object.assign(add(strikes, "i", "strike").style, {
      left: `${15.5 + 34.5 * (middle % 3)}%`,
      top: `${15.5 + 34.5 * Math.floor(middle / 3)}%`,
      width: `${69 * Math.hypot(across, down) + 32}%`,
      rotate: `${Math.atan2(down, across)}rad`,
    });
  }
}

/**
 * @param {State} state
 * @param {number | undefined} sent the guest's move, which is shown while it travels
 */
export function draw(state, sent) {
  if (boards.length !== state.boards.length) {
    build(state.boards.length);
  }
  const last = sent ?? state.last ?? -1;
  squares = state.boards.flatMap((board) => board.squares);
  squares.forEach(({ name, piece, sends }, move) => {
    const colour = move === sent ? state.you.colour : piece;
    const phrase = { red: "SQUARE_RED", white: "SQUARE_WHITE", "": "SQUARE_EMPTY" }[colour];
    buttons[move].disabled = !sends || sent !== undefined;
    buttons[move].setAttribute("aria-label", say(phrase, name));
    buttons[move].children[0].className = `piece ${colour} ${move === last ? "last" : ""}`;
  });
  state.boards.forEach(({ owner, drawn, open, rows }, index) => {
    const board = boards[index];
    const isNested = boards.length > 1;
    const name = isNested ? boardName(index) : say("CLASSIC");
    const phrase = { red: "SQUARE_RED", white: "SQUARE_WHITE", "": "" }[owner];
    board.setAttribute("aria-label", phrase ? say(phrase, name) : name);
    board.classList.toggle("open", open);
    board.classList.toggle("won", isNested && owner !== "");
    board.classList.toggle("drawn", isNested && drawn);
    find(".cover i", board).className = `piece ${owner} ${Math.floor(last / 9) === index ? "last" : ""}`;
    strike(board, rows);
  });
  strike(find(".cells"), state.result?.rows ?? []);
  wood.classList.toggle("many", state.boards.filter((board) => board.open).length > 1);
  wood.style.setProperty("--own-piece", `url(${state.you.colour}.webp)`);
  const legal = buttons.find((button) => !button.disabled);
  if (!legal) {
    zoom(-1);
    preview();
  } else if (pointer === "" && !document.activeElement?.matches("button:enabled")) {
    legal.focus({ preventScroll: true }); // A button that was disabled has dropped the focus.
  }
}

addEventListener("pointerdown", (event) => (pointer = event.pointerType));

addEventListener("click", (event) => {
  const target = /** @type {Node} */ (event.target);
  const board = boards.findIndex((one) => one.contains(target));
  const move = buttons.findIndex((one) => one.contains(target));
  const isSmall = pointer === "touch" && boards.length > 1 && buttons[0].offsetWidth < FINGER_TARGET;
  if (isZoomed() ? board !== zoomed : isSmall && boards[board]?.querySelector(":enabled")) {
    zoom(isZoomed() ? -1 : board);
    input.dispatchEvent(new Event("zoom"));
  } else if (move >= 0) {
    choose(move);
  }
});

/** The nearest legal square in that direction. @param {number} from @param {number[]} step */
function nextTo(from, [across, down]) {
  /** @param {number} move */
  const place = (move) => [squares[move].name.charCodeAt(0), Number(squares[move].name[1])];
  /** @param {number} move */
  const cost = (move) => {
    const [x, y] = place(move).map((value, axis) => value - place(from)[axis]);
    const ahead = x * across + y * down;
    return ahead > 0 && squares[move].sends ? ahead + 9 * Math.abs(x * down + y * across) : Infinity;
  };
  return squares.reduce((best, _, move) => (cost(move) < cost(best) ? move : best), from);
}

addEventListener("keydown", (event) => {
  pointer = "";
  if (find("#game").hidden || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  const typed = squares.findIndex(({ name, sends }) => sends && name === typedColumn + event.key);
  typedColumn = event.key.toLowerCase();
  if (typed >= 0) {
    choose(typed);
  } else if (event.key in ARROWS) {
    event.preventDefault();
    const from = buttons.findIndex((button) => button === document.activeElement);
    const step = ARROWS[/** @type {keyof ARROWS} */ (event.key)];
    buttons[from < 0 ? squares.findIndex(({ sends }) => sends) : nextTo(from, step)]?.focus();
  }
});
