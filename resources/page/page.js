// The transcript. This runs in the application's world, which nothing in the page can reach.
/* global QWebChannel, qt, highlightCode */
/* exported applyPatch, setLook */

/**
 * @typedef {object} Block
 * @property {string} id
 * @property {string} html
 */

/**
 * @typedef {object} Patch
 * @property {boolean} [clear] Drop every block first.
 * @property {string[]} [remove]
 * @property {Block[]} [prepend]
 * @property {Block[]} [put] Each replaces the block with its id, or is added at the end.
 * @property {{keep: number, parts: string[]}} [live] The streaming answer's parts after those that stay.
 * @property {string} [reveal]
 */

const blocks = /** @type {HTMLElement} */ (document.getElementById("blocks"));
const scroller = document.documentElement;
let following = true;
let lastScrollTop = 0;
let copyLabels = { copy: "", copied: "" };
/** @type {{act(action: string, argument: string): void} | undefined} */
let host;

/** @param {{copy: string, copied: string, style: Record<string, string>, language: string}} look */
function setLook(look) {
  copyLabels = look;
  scroller.lang = look.language;
  for (const [name, value] of Object.entries(look.style)) scroller.style.setProperty(`--${name}`, value);
}

/** @param {Element} block */
function finishCode(block) {
  for (const code of block.querySelectorAll("pre > code")) {
    const frame = document.createElement("div");
    const button = document.createElement("button");
    const pre = /** @type {HTMLElement} */ (code.parentElement);
    frame.className = "code";
    button.className = "copy";
    button.textContent = copyLabels.copy;
    button.dataset.action = "copy-text";
    button.dataset.argument = code.textContent || "";
    pre.replaceWith(frame);
    frame.append(pre, button);
    highlightCode(code, () => host && host.act("highlighter", ""));
  }
}

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
function build(block) {
  const element = document.createElement("div");
  element.id = block.id;
  element.innerHTML = block.html;
  finishCode(element);
  return element;
}

/** @param {{keep: number, parts: string[]}} live */
function patchLive(live) {
  const answer = document.getElementById("live") || blocks.appendChild(build({ id: "live", html: "" }));
  const thoughts = answer.querySelector("details");
  while (answer.children.length > live.keep) answer.children[live.keep].remove();
  for (const html of live.parts) answer.appendChild(document.createElement("div")).innerHTML = html;
  const renewed = answer.querySelector("details");
  if (thoughts && renewed) renewed.open = thoughts.open;
}

/** @param {Patch} patch */
function applyPatch(patch) {
  if (patch.clear) blocks.replaceChildren();
  if (patch.clear || (patch.put || []).some((block) => block.id === "pending")) following = true;
  const fromEnd = patch.prepend ? scroller.scrollHeight - scroller.scrollTop : 0;
  for (const id of patch.remove || []) {
    const old = document.getElementById(id);
    if (old) old.remove();
  }
  if (patch.prepend) {
    blocks.prepend(...patch.prepend.map(build));
    scroller.scrollTop = scroller.scrollHeight - fromEnd;
  }
  for (const block of patch.put || []) {
    const old = document.getElementById(block.id);
    if (old) old.replaceWith(build(block));
    else blocks.append(build(block));
  }
  if (patch.live) patchLive(patch.live);
  const revealed = patch.reveal && document.getElementById(patch.reveal);
  if (revealed) {
    following = false;
    revealed.scrollIntoView({ block: "center" });
    revealed.classList.add("found");
  }
  follow();
}

function follow() {
  if (following && !document.getElementById("welcome")) scroller.scrollTop = scroller.scrollHeight;
}

addEventListener("scroll", () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
  // Growing content also leaves the end, so only a move upwards counts as the user's.
  if (atEnd || scroller.scrollTop < lastScrollTop) following = atEnd;
  lastScrollTop = scroller.scrollTop;
});
addEventListener("resize", follow);
new ResizeObserver(follow).observe(blocks);

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-action]");
  if (!(button instanceof HTMLElement) || !host) return;
  host.act(button.dataset.action || "", button.dataset.argument || "");
  if (button.className === "copy") {
    button.textContent = copyLabels.copied;
    setTimeout(() => (button.textContent = copyLabels.copy), 1500);
  }
});

new QWebChannel(qt.webChannelTransport, (channel) => {
  host = channel.objects.host;
  channel.objects.host.act("ready", "");
});
