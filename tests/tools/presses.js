// Runs in the demo's page for presses.py. It only watches: the traffic, and each frame.
window.watch = (() => {
  const all = (css, root = document) => [...root.querySelectorAll(css)];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const version = (message) => `${message.id} ${message.edited_timestamp}`;
  const messages = () => news.timeline.map((id) => news.messages[id]);
  const element = ({ id }) => document.querySelector(`article[data-message-id="${id}"]`);
  const isDrawn = () => simcordPreview.publishedRevision === news.publishedRevision;
  const flashes = new Set();
  let news, aimed, before, receipts = [];

  const realFetch = window.fetch;
  window.fetch = async (path, request) => {
    const response = await realFetch(path, request);
    if (!["/api/state", "/api/pages", "/api/action"].includes(path)) return response;
    const body = await response.clone().json();
    if (body.timeline) news = body;
    else if (["click", "select"].includes(JSON.parse(request.body ?? "{}").kind)) receipts.push(body);
    return response;
  };

  addEventListener("error", ({ message }) => flashes.add(message));
  addEventListener("unhandledrejection", ({ reason }) => flashes.add(String(reason)));
  (function everyFrame() {
    const shown = all(".channel-message img").filter((image) => image.checkVisibility({ visibilityProperty: true }));
    if (shown.some((image) => !image.src) || all(".media-unavailable").length) flashes.add("a broken picture");
    requestAnimationFrame(everyFrame);
  })();

  // All of it, or if it is too tall for that, nothing but it.
  function isInView(message) {
    const box = element(message).getBoundingClientRect();
    const frame = document.querySelector("#channel-timeline").getBoundingClientRect();
    const shown = Math.min(box.bottom, frame.bottom, innerHeight) - Math.max(box.top, frame.top);
    return shown >= Math.min(box.height - 1, frame.height - 20);
  }

  function keepsAPick(message) {
    const menus = message.components.flatMap((row) => row.components ?? []).filter((c) => c.options);
    const meant = menus.flatMap((menu) => menu.options.filter((o) => o.default).map((o) => o.value));
    return `${meant}` !== `${all(".select-option.is-selected", element(message)).map((o) => o.dataset.value)}`;
  }

  function judge() {
    const [receipt] = receipts;
    if (receipts.length !== 1) return { faults: [`${receipts.length} presses were sent`] };
    if (!["acknowledged", "deferred"].includes(receipt.acknowledgement)) return { faults: [receipt] };
    if (!isDrawn() || news.publishedRevision < receipt.revision) return { faults: ["not drawn"] };
    const changed = messages().filter((message) => !before.has(version(message)));
    // A private note, such as a report, is an answer too, though another's post may follow it.
    const note = changed.findLast((m) => m.ephemeral);
    const answer =
      changed.findLast((m) => m.ephemeral && m.components.length) ??
      (note && !isInView(changed.at(-1)) ? note : changed.at(-1));
    if (!answer) return { faults: ["nothing changed"] };
    const faults = [];
    if (!isInView(answer)) faults.push("out of sight");
    if (messages().some(keepsAPick)) faults.push("a menu keeps a pick");
    if (all("img", element(answer)).some((image) => !image.naturalWidth)) faults.push("no picture");
    return { faults, text: element(answer).innerText };
  }

  return {
    messages,
    isReadyFor: (name) =>
      news && simcordPreview.ready && isDrawn() &&
      news.viewers.some((viewer) => viewer.id === news.viewerId && viewer.name === name),
    controls: (css) =>
      messages()
        .map((message) => [
          message.ephemeral,
          all(css, element(message))
            .map((control) => ({
              key: control.dataset.controlKey,
              label: control.innerText,
              leads: control.matches(".button-style-1, .button-style-3"),
              menu: all(".select-option:not(.is-selected, .is-disabled)", control.closest(".preview-select") ?? control).length,
              isButton: control.matches(".component-button"),
            }))
            .filter((control) => control.isButton || control.menu),
        ])
        .filter(([, controls]) => controls.length),
    aimAt(control) {
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      [aimed, before, receipts] = [control.innerText, new Set(messages().map(version)), []];
      return [x + width / 2, y + height / 2];
    },
    async answer(patience) {
      const end = performance.now() + patience;
      while (judge().faults.length && performance.now() < end) await pause(20);
      const { faults, text } = judge();
      if (simcordPreview.transport.failures) faults.push("the page lost its connection");
      return { pressed: aimed, text, faults: [...faults, ...flashes] };
    },
    // As a person would, look at the page once it has stopped changing.
    async lull() {
      for (let last; last !== news.publishedRevision || !isDrawn(); await pause(400)) {
        last = news.publishedRevision;
      }
    },
  };
})();
