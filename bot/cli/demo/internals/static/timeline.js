// Brings the answer to a press into view, and lays a post's picture out as Discord does.
import { initTimeline as simcordTimeline } from "/timeline.js?simcord";

const PANEL_FIRST_MS = 3000;
const REPLACED_WITHIN_MS = 2000;
const MARGIN = 8;
const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

document.title = "Warpost demo";

export function initTimeline(options) {
  const { timeline: view, messageList, newMessages } = options.ui;
  const timeline = simcordTimeline({ ...options, messageRenderOptions });
  let seen = new Map();
  // The last press, until the player scrolls: the messages that it was made on or has brought.
  let press = null;
  document.addEventListener("pressed", ({ detail }) => (press = { ids: new Set([detail]) }));
  for (const type of ["wheel", "touchmove"]) {
    view.addEventListener(type, () => (press = null), { passive: true });
  }

  // A picture that the bot has just replaced fails to load, and the next news brings the new one.
  function messageRenderOptions(...args) {
    const rendering = options.messageRenderOptions(...args);
    const later = (error) => new Promise((_, fail) => setTimeout(fail, REPLACED_WITHIN_MS, error));
    const loadAsset = (...asset) => rendering.loadAsset(...asset).catch(later);
    return { ...rendering, timezone, loadAsset };
  }

  // A private panel comes before a post that the same press caused, as the turn goes on in it.
  function answer(changed, messages) {
    for (const { id } of changed) if (!seen.has(id)) press.ids.add(id);
    const replies = changed.filter(({ id }) => press.ids.has(id));
    const panel = replies.findLast((message) => message.ephemeral);
    if (panel) Object.assign(press, { panelId: panel.id, at: performance.now() });
    const held = messages[press.panelId];
    const holds = held?.components.length && performance.now() - press.at < PANEL_FIRST_MS;
    if (!replies.length) return null;
    const newest = messages[[...press.ids].findLast((id) => messages[id])];
    return holds ? held : panel ?? newest;
  }

  // Of a message that is too tall, show the buttons under a picture, or else the first words.
  function reveal(message) {
    const element = messageList.querySelector(`[data-message-id="${message.id}"]`);
    if (!element.nextElementSibling) newMessages.hidden = true;
    const box = element.getBoundingClientRect();
    const frame = view.getBoundingClientRect();
    const toTop = box.top - frame.top - MARGIN;
    const toBottom = box.bottom - frame.bottom + MARGIN;
    if (toBottom > toTop) view.scrollTop += message.attachments.length ? toBottom : toTop;
    else view.scrollTop += Math.min(toTop, Math.max(toBottom, 0));
    // simcord puts the view back where it last saw it scroll to.
    view.dispatchEvent(new Event("scroll"));
  }

  function layOutPictures() {
    for (const pictures of messageList.querySelectorAll(".message-components + .message-attachments")) {
      pictures.after(pictures.previousElementSibling);
    }
    for (const image of messageList.querySelectorAll("img[width]")) {
      image.style.setProperty("--width", image.getAttribute("width"));
      image.style.setProperty("--height", image.getAttribute("height"));
    }
  }

  return {
    ...timeline,
    updateContext: (context) =>
      timeline.updateContext({ ...context, profile: { ...context.profile, timezone } }),
    renderChannelTimeline(snapshot, previousTargetId, force) {
      const opening = !messageList.childElementCount;
      const loading = timeline.renderChannelTimeline(snapshot, snapshot.targetId, force);
      layOutPictures();
      const messages = snapshot.timeline.map((id) => snapshot.messages[id]);
      const changed = messages.filter((message) => seen.get(message.id) !== JSON.stringify(message));
      const shown = opening ? messages.at(-1) : press && answer(changed, snapshot.messages);
      seen = new Map(messages.map((message) => [message.id, JSON.stringify(message)]));
      // A note with nothing to press may point to a post below it, so show as much of that as fits.
      if (shown?.ephemeral && !shown.components.length) reveal(messages.at(-1));
      if (shown) reveal(shown);
      else timeline.reconcileScrollIntent();
      return loading;
    },
  };
}
