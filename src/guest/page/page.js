// The welcome, and the panel around the board: the players, their clocks, the status and the tools.

import * as board from "./board.js";
import { add, boardName, find, say } from "./common.js";
import * as host from "./host.js";

const LOW_SECONDS = 10;

/** @type {State} */ let state;
/** @type {number | undefined} */ let sentMove;
/** @type {AudioContext | undefined} */ let audio;
let isLost = false;
let asksToResign = false;
let notice = "";
let lastSpoken = "";

/** A short knock on wood. @param {number} pitch */
function knock(pitch) {
  if (audio) {
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.012);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.1);
  }
}

/** @param {string} text for a screen reader */
function speak(text) {
  const log = find("#spoken");
  add(log, "p").textContent = text;
  if (log.children.length > 4) {
    log.children[0].remove();
  }
}

const hostName = () => state.host.name || say("YOUR_FRIEND");

/** @param {NonNullable<State["result"]>} result */
function resultWords({ winner, ending }) {
  const hasWon = winner === state.you.colour;
  const line = {
    board: say("WELL_PLAYED_BOTH"),
    resigned: hasWon ? say("IT_RESIGNED", hostName()) : say("YOU_RESIGNED_TO", hostName()),
    time: hasWon ? say("IS_OUT_OF_TIME", hostName()) : say("YOU_RAN_OUT_OF_TIME"),
  }[ending];
  return [say(winner === "" ? "DRAW" : hasWon ? "YOU_WIN" : "YOU_LOSE"), line];
}

function playWords() {
  const open = state.boards.flatMap((one, index) => (one.open ? [boardName(index)] : []));
  const isClassic = state.boards.length === 1;
  if (!state.you.toMove) {
    const line = isClassic || state.last === undefined ? ""
      : open.length === 1 ? say("YOU_SENT_THEM", open[0]) : say("THEY_CHOOSE_FREELY");
    return [say("FRIEND_IS_THINKING", hostName()), line];
  }
  const line = board.isZoomed() ? say("TAP_A_SQUARE")
    : isClassic ? say("THREE_IN_A_ROW")
    : open.length === 1 ? say("PLAY_IN_BOARD", open[0])
    : say(state.last === undefined ? "START_ANYWHERE" : "PLAY_ANYWHERE");
  return [say("YOUR_MOVE"), line];
}

/** The title, the line under it, and the two answers if that line is a question. */
function statusWords() {
  const [title, line] = state.result ? resultWords(state.result) : playWords();
  const { offer } = state;
  if (isLost) {
    return [say("RECONNECTING"), say("ABOUT_RECONNECTING")];
  }
  if (state.paused) {
    return [say("PAUSED"), say("HOST_IS_ELSEWHERE", hostName())];
  }
  if (asksToResign) {
    return [title, `${say("RESIGN_QUESTION")} ${say("RESIGNING_LOSES")}`, say("RESIGN"), say("KEEP_PLAYING")];
  }
  if (offer && !offer.isYours) {
    return offer.wish === "rematch"
      ? [title, `${title} ${say("ASKS_FOR_REMATCH", hostName())}`, say("PLAY_AGAIN"), say("NOT_NOW")]
      : [title, say("ASKS_TO_TAKE_BACK", hostName(), offer.square), say("ALLOW"), say("KEEP_PLAYING")];
  }
  const news = offer ? say("WAITING_FOR_ANSWER", hostName()) : state.declined ? say("SAID_NO", hostName()) : "";
  return [title, notice || news || line];
}

function drawClocks() {
  for (const who of /** @type {const} */ (["host", "you"])) {
    const { timeLeft, runningSince } = state[who];
    const isRunning = runningSince !== undefined;
    const left = (timeLeft ?? 0) - (isRunning ? host.hostTime() - runningSince : 0);
    const seconds = Math.max(Math.ceil(left / 1000), 0);
    const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    const clock = find(`#${who} time`);
    const isLow = seconds <= LOW_SECONDS && (isRunning || seconds === 0);
    if (who === "you" && isLow && isRunning && clock.textContent !== text) {
      knock(1500);
      if (seconds === LOW_SECONDS) {
        speak(say("TEN_SECONDS_LEFT"));
      }
    }
    clock.hidden = timeLeft === undefined;
    clock.className = isLow ? "low" : isRunning ? "running" : "";
    if (clock.textContent !== text) {
      clock.textContent = text;
    }
  }
}

function drawPlayers() {
  for (const who of /** @type {const} */ (["host", "you"])) {
    const { colour, name, wins, toMove } = state[who];
    const card = find(`#${who}`);
    const isAway = who === "host" && isLost;
    card.classList.toggle("to-move", toMove);
    card.classList.toggle("away", isAway);
    find("i", card).className = `piece ${colour}`;
    find("b", card).textContent = who === "host" ? hostName() : name ? say("NAME_AND_YOU", name) : say("YOU");
    find("small", card).textContent = isAway ? say("AWAY") : say(wins === 1 ? "WIN_COUNT" : "WIN_COUNT_OTHER", wins);
  }
  drawClocks();
}

function draw() {
  board.draw(state, sentMove);
  drawPlayers();
  const [title, line, yes, no] = statusWords();
  for (const [id, text] of Object.entries({ title, line, yes, no })) {
    find(`#${id}`).textContent = text;
  }
  find("#answers").hidden = !yes;
  find("#status").classList.toggle("asks", Boolean(yes));
  for (const wish of ["take_back", "resign", "rematch"]) {
    find(`#${wish}`).disabled = !state.allowed.includes(wish);
  }
  document.title = say("SIDE_BY_SIDE", title, say("NINEFOLD"));
  if (lastSpoken !== `${title} ${line}`) {
    speak((lastSpoken = `${title} ${line}`));
  }
}

/** @param {State} next */
function take(next) {
  if (next.turn !== state?.turn) {
    const square = next.boards.flatMap((one) => one.squares)[next.last ?? -1];
    const hasMoved = square && state?.boards.flatMap((one) => one.squares)[next.last ?? -1]?.piece === "";
    if (hasMoved) {
      speak(say(square.piece === "red" ? "RED_PLAYS" : "WHITE_PLAYS", square.name));
      knock(980);
    }
    sentMove = undefined;
    notice = "";
  }
  state = next;
  isLost = false;
  asksToResign &&= state.allowed.includes("resign");
  find("#welcome").hidden = true;
  find("#game").hidden = false;
  draw();
}

/** @param {string} wish @param {Record<string, number>} more */
async function sendWish(wish, more = {}) {
  asksToResign = false;
  notice = "";
  draw();
  await host.send({ wish, turn: state.turn, ...more });
}

/** @param {string} phrase */
function welcome(phrase) {
  find("#game").hidden = true;
  find("#welcome").hidden = false;
  find("#greeting").textContent = say(phrase);
}

async function play() {
  await host.follow();
  welcome(state ? "SEAT_IS_GONE" : "YOU_ARE_INVITED");
}

host.news.addEventListener("state", (event) => take(/** @type {CustomEvent} */ (event).detail));
host.news.addEventListener("lost", () => {
  isLost = true;
  if (find("#game").hidden) {
    welcome("ABOUT_RECONNECTING");
  } else {
    draw();
  }
});

board.input.addEventListener("zoom", draw);
board.input.addEventListener("move", async (event) => {
  if (sentMove === undefined) {
    const { turn } = state;
    const square = (sentMove = /** @type {CustomEvent<number>} */ (event).detail);
    await sendWish("move", { square });
    if (state.turn === turn) {
      sentMove = undefined; // The host has not taken it.
      draw();
    }
  }
});

find("#take_back").onclick = () => sendWish("take_back");
find("#rematch").onclick = () => sendWish("rematch");
find("#yes").onclick = () => sendWish(asksToResign ? "resign" : "accept");
find("#resign").onclick = () => {
  asksToResign = true;
  draw();
  find("#no").focus();
};
find("#no").onclick = () => {
  if (asksToResign) {
    asksToResign = false;
    draw();
  } else {
    sendWish("decline");
  }
};

// On plain HTTP a page has no navigator.clipboard.
find("#copy").onclick = () => {
  const field = Object.assign(add(document.body, "textarea", "unseen"), { value: state.text, readOnly: true });
  field.select();
  notice = say(document.execCommand("copy") ? "GAME_COPIED" : "NOT_COPIED");
  field.remove();
  find("#copy").focus();
  draw();
};

find("#welcome").onsubmit = async (event) => {
  event.preventDefault();
  find("#join").disabled = true;
  const name = (host.storage.name = find("#name").value);
  const outcome = await host.join(name, () => welcome("WAITING_TO_COME_IN"));
  find("#join").disabled = false;
  if (outcome === "seated") {
    play();
  } else {
    welcome(outcome === "turned away" ? "NOT_LET_IN" : "LINK_IS_OLD");
  }
};

// A browser lets a page make sounds only after a click.
addEventListener("click", () => (audio ??= new AudioContext()));
setInterval(() => state && drawClocks(), 50);

for (const element of document.querySelectorAll("[data-say]")) {
  element.textContent = say(element.getAttribute("data-say") ?? "");
}
find("#name").value = host.storage.name ?? "";
if (host.hasSeat()) {
  play();
} else {
  welcome("YOU_ARE_INVITED");
}
