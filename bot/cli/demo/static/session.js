// News waits while a finger is down: a button that is redrawn or moved under it gets no click.
import { createSession as simcordSession } from "/session.js?simcord";

const POLL_MS = 250;
const LONGEST_PRESS_MS = 1500;
const CLICK_FOLLOWS_MS = 30;

let heldUntil = 0;
const holdFor = (ms) => () => (heldUntil = performance.now() + ms);
document.addEventListener("pointerdown", holdFor(LONGEST_PRESS_MS), true);
document.addEventListener("pointerup", holdFor(CLICK_FOLLOWS_MS), true);
document.addEventListener("pointercancel", holdFor(0), true);
document.addEventListener("click", holdFor(0), true);
document.addEventListener("change", holdFor(0), true);

export function createSession(options) {
  async function read(signal) {
    const snapshot = await options.read(signal);
    while (performance.now() < heldUntil) await new Promise((done) => setTimeout(done, 10));
    document.dispatchEvent(new CustomEvent("news", { detail: snapshot }));
    return snapshot;
  }
  return simcordSession({ ...options, read, interval: POLL_MS });
}
