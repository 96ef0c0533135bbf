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

// Each run of the demo has an address of its own, so a tab cannot find the next one by itself.
const stopped = Object.assign(document.createElement("p"), { id: "demo-stopped", role: "alert" });
stopped.textContent =
  "This demo has stopped. If you have started it again, it has a new address: " +
  "open the link after “Play at” in its terminal.";

export function createSession(options) {
  async function read(signal) {
    const snapshot = await options.read(signal).catch((error) => {
      if (!signal.aborted) document.body.append(stopped);
      throw error;
    });
    stopped.remove();
    while (performance.now() < heldUntil) await new Promise((done) => setTimeout(done, 10));
    document.dispatchEvent(new CustomEvent("news", { detail: snapshot }));
    return snapshot;
  }
  return simcordSession({ ...options, read, interval: POLL_MS });
}
