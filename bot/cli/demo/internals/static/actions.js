// simcord ignores a press while its last action is under way. Here the press waits for its turn.
import { createActions as simcordActions } from "/actions.js?simcord";

const PRESSES = ["click", "select", "run_command", "send_message", "history"];
const ALL_IS_WELL = /(completed|updated|ready|switched|sent)$/;

// Discord suggests as soon as an option is opened. simcord asks only once something is typed.
let suggestedFor = null;
document.addEventListener("focusin", ({ target }) => {
  const option = target.closest(".command-pill")?.dataset.option;
  if (option && option !== suggestedFor && target.matches("[role=combobox]") && !target.value) {
    setTimeout(() => target.dispatchEvent(new Event("input")));
  }
  suggestedFor = option;
});

// simcord shows one channel. This menu goes to any channel or thread, and so does a press on a
// mention of it or on the link under its card.
function addChannelPicker(goTo) {
  const viewer = document.getElementById("viewer-picker");
  const picker = Object.assign(document.createElement("select"), { id: "channel-picker" });
  picker.ariaLabel = "Channel";
  viewer.after(picker);
  picker.addEventListener("change", () => goTo({ viewer_id: viewer.value, channel_id: picker.value }));
  document.addEventListener("click", ({ target }) => {
    const card = target.closest(".thread-summary")?.closest("[data-message-id]");
    const mention = target.closest(".mention")?.textContent.replace(/^#/, "# ");
    const linked = [...picker.options].find(
      ({ value, textContent }) => value === card?.dataset.messageId || textContent === mention,
    );
    if (linked) goTo({ viewer_id: viewer.value, channel_id: linked.value });
  });
  let shown = "";
  document.addEventListener("news", ({ detail }) => {
    const now = JSON.stringify([detail?.demoChannels, detail?.channelId]);
    if (!detail?.demoChannels || now === shown) return;
    shown = now;
    const option = ({ id, name }) => new Option(`# ${name}`, id, false, id === detail.channelId);
    picker.replaceChildren(...detail.demoChannels.map(option));
  });
}

// This menu sets the language of the server, and of everybody's Discord.
function addLanguagePicker(send) {
  const viewer = document.getElementById("viewer-picker");
  const picker = Object.assign(document.createElement("select"), { id: "language-picker" });
  picker.ariaLabel = "Language";
  document.getElementById("channel-picker").after(picker);
  picker.addEventListener("change", () => send({ viewer_id: viewer.value, language: picker.value }));
  let shown = "";
  document.addEventListener("news", ({ detail }) => {
    if (!detail?.demoLanguage || detail.demoLanguage === shown) return;
    shown = detail.demoLanguage;
    const option = ({ id, name }) => new Option(name, id, false, id === shown);
    picker.replaceChildren(...detail.demoLanguages.map(option));
  });
}

export function createActions(options) {
  const waiting = [];
  const sendNext = () => {
    if (waiting.length && !actions.admissionBlocked()) actions.dispatch(...waiting.shift());
  };
  const actions = simcordActions({
    ...options,
    idle() {
      sendNext();
      options.idle();
    },
  });
  addChannelPicker((body) => actions.dispatch("viewer", body));
  addLanguagePicker((body) => actions.dispatch("viewer", body));
  const isDoubleClick = (kind, key) =>
    kind === "click" &&
    (actions.report().pendingAction?.controlKey === key ||
      waiting.some(([, body]) => body.control_key === key));

  return {
    ...actions,
    admissionBlocked: () => Boolean(actions.report().uncertainAction),
    dispatch(kind, body, metadata) {
      if (!PRESSES.includes(kind)) return actions.dispatch(kind, body, metadata);
      if (isDoubleClick(kind, body.control_key)) return;
      if (kind !== "history") {
        const messageId = body.control_key?.split(":")[1];
        document.dispatchEvent(new CustomEvent("pressed", { detail: messageId }));
      }
      waiting.push([kind, body, metadata]);
      sendNext();
    },
    message(status) {
      const text = actions.message(status);
      return ALL_IS_WELL.test(text) && !text.includes(" not ") ? "" : text;
    },
    tick() {
      sendNext();
      actions.tick();
    },
    redact() {
      waiting.length = 0;
      actions.redact();
    },
  };
}
