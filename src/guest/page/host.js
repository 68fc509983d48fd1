// The way to the host. Every wish is repeated until it gets an answer. That is safe, because a wish
// names the turn that it is for, and the host ignores one that is late.

const PATIENCE_MS = 4000;
const RETRY_MS = 400;
const [OK, WAIT, FORBIDDEN, TURNED_AWAY] = [200, 202, 403, 409];

const link = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

/** @type {Record<string, string>} */
export let storage = {};
try {
  storage = localStorage;
} catch {
  // A browser may forbid storage. The guest can still play, and asks to come back after a reload.
}

const newSeat = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0")).join("");

let seat = storage[`seat ${link}`] ?? "";
let serial = 0;
let lead = -Infinity; // of the host's clock over ours

export const hasSeat = () => seat !== "";
export const hostTime = () => performance.now() + lead;

/** Hears "state" with the State as its detail, and "lost" when the host does not answer. */
export const news = new EventTarget();

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {{serial: number, now: number, state: State}} answer */
function take(answer) {
  // The answer that was least delayed tells the host's time best. No answer is delayed for longer
  // than our patience, so a greater difference means that the host's clock has started afresh.
  const sample = answer.now - performance.now();
  const isNewRun = sample < lead - PATIENCE_MS;
  lead = isNewRun ? sample : Math.max(lead, sample);
  // Two answers can overtake each other.
  if (isNewRun || answer.serial >= serial || answer.serial < serial - 100) {
    serial = answer.serial;
    news.dispatchEvent(new CustomEvent("state", { detail: answer.state }));
  }
}

/**
 * @param {Record<string, string | number>} fields
 * @returns {Promise<number>} the status of the answer
 */
export async function send(fields) {
  const body = new URLSearchParams(Object.entries({ seat, ...fields }).map(([key, value]) => [key, `${value}`]));
  for (;;) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      const response = await fetch("wish", { method: "POST", body, signal: patience.signal });
      if (response.status === OK) {
        take(await response.json());
      }
      if (response.status !== 429) {
        return response.status;
      }
    } catch {
      news.dispatchEvent(new Event("lost"));
    } finally {
      clearTimeout(timer);
    }
    await sleep(RETRY_MS);
  }
}

/**
 * Trades the link for the seat.
 * @param {string} name
 * @param {() => void} waiting is called while the host has yet to say yes
 * @returns {Promise<"seated" | "turned away" | "wrong link">}
 */
export async function join(name, waiting) {
  seat ||= storage[`seat ${link}`] = newSeat();
  let status;
  while ((status = await send({ wish: "join", link, name })) === WAIT) {
    waiting();
    await sleep(RETRY_MS);
  }
  seat = status === OK ? seat : "";
  return status === OK ? "seated" : status === TURNED_AWAY ? "turned away" : "wrong link";
}

/** Keeps the state up to date for as long as the seat is ours. */
export async function follow() {
  for (let status; (status = await send({ wish: "state", seen: serial })) !== FORBIDDEN;) {
    await sleep(status === OK ? 0 : RETRY_MS);
  }
  seat = "";
}
