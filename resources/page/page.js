// The transcript. This runs in the application's world, which nothing in the page can reach.
/* global QWebChannel, qt, highlightCode */
/* exported applyPatch, setLook, stopFollowing, turnPage */

/**
 * @typedef {object} Block
 * @property {string} id
 * @property {string} html
 * @property {string} fold The id of the fold that it goes inside, if any.
 * @property {boolean} isFold If so, `html` is its one line.
 */

/**
 * @typedef {object} Patch
 * @property {boolean} clear Drop every block first.
 * @property {Block[]} [prepend]
 * @property {Block[]} put Each replaces the block with its id, or is added at the end.
 * @property {{keep: number, parts: string[]}} live The streaming answer's parts after those that stay.
 * @property {Block[]} closing All that follows the conversation.
 * @property {{id: string, words: string}} [reveal]
 */

const blocks = /** @type {HTMLElement} */ (document.getElementById("blocks"));
const liveAnswer = /** @type {HTMLElement} */ (document.getElementById("live"));
const closing = /** @type {HTMLElement} */ (document.getElementById("closing"));
const latest = /** @type {HTMLElement} */ (document.getElementById("latest"));
const scroller = document.documentElement;
let following = true;
let lastScrollTop = 0;
let shownClosing = "";
let reportedHeight = 0;
let labels = { copy: "", copied: "", wide: "" };
/** @type {Promise<{act(action: string, argument: string): void}>} */
const host = new Promise((resolve) => new QWebChannel(qt.webChannelTransport, (channel) => resolve(channel.objects.host)));

/**
 * The page takes patches a moment before its channel is open, so what it has to say waits for that.
 * @param {string} action
 * @param {string} argument
 */
function tellHost(action, argument) {
  host.then((open) => open.act(action, argument));
}

/** @param {{copy: string, copied: string, wide: string, latest: string, style: Record<string, string>, language: string}} look */
function setLook(look) {
  labels = look;
  latest.textContent = `↓ ${look.latest}`;
  scroller.lang = look.language;
  for (const [name, value] of Object.entries(look.style)) scroller.style.setProperty(`--${name}`, value);
}

const tableWatcher = new ResizeObserver((changes) => {
  for (const { target } of changes) target.classList.toggle("wide", target.scrollWidth > target.clientWidth + 1);
});

/** @param {Element} block */
function finishTables(block) {
  for (const table of block.querySelectorAll("table")) {
    const hint = document.createElement("div");
    hint.className = "hint quiet";
    hint.textContent = labels.wide;
    table.tabIndex = 0;
    table.after(hint);
    tableWatcher.observe(table);
  }
}

/** @param {Element} block */
function finishCode(block) {
  for (const code of block.querySelectorAll("pre > code")) {
    const frame = document.createElement("div");
    const button = document.createElement("button");
    const pre = /** @type {HTMLElement} */ (code.parentElement);
    frame.className = "code";
    button.className = "copy";
    button.textContent = labels.copy;
    button.dataset.action = "copy-text";
    button.dataset.argument = code.textContent || "";
    pre.replaceWith(frame);
    frame.append(pre, button);
    highlightCode(code, () => tellHost("highlighter", ""));
  }
}

/**
 * @param {Block} block
 * @param {Element | DocumentFragment} within Where it goes if it is new, and in no fold.
 */
function put(block, within) {
  /** @param {string} id */
  const byId = (id) => (within instanceof DocumentFragment ? within : document).getElementById(id);
  const old = byId(block.id);
  if (block.isFold) {
    // It keeps its steps, and stays open or shut.
    const fold = old || within.appendChild(document.createElement("details"));
    fold.id = block.id;
    fold.className = "steps";
    (fold.firstElementChild || fold.appendChild(document.createElement("summary"))).innerHTML = block.html;
    return;
  }
  const element = document.createElement("div");
  element.id = block.id;
  element.innerHTML = block.html;
  finishCode(element);
  finishTables(element);
  if (old) replaceKeepingFocus(old, element);
  else ((block.fold && byId(block.fold)) || within).append(element);
}

/**
 * @param {Element} old
 * @param {Element} element
 */
function replaceKeepingFocus(old, element) {
  const focused = document.activeElement;
  const kept = focused instanceof HTMLElement && old.contains(focused) ? focused.dataset : undefined;
  old.replaceWith(element);
  for (const button of kept ? element.querySelectorAll("button") : [])
    if (kept && button.dataset.action === kept.action && button.dataset.argument === kept.argument) button.focus();
}

/** @param {{keep: number, parts: string[]}} live */
function patchLive(live) {
  const thoughts = liveAnswer.querySelector("details");
  while (liveAnswer.children.length > live.keep) liveAnswer.children[live.keep].remove();
  for (const html of live.parts) liveAnswer.appendChild(document.createElement("div")).innerHTML = html;
  const renewed = liveAnswer.querySelector("details");
  if (thoughts && renewed) renewed.open = thoughts.open;
}

/** @param {Block[]} wanted */
function patchClosing(wanted) {
  if (JSON.stringify(wanted) === shownClosing) return;
  shownClosing = JSON.stringify(wanted);
  closing.replaceChildren();
  for (const block of wanted) put(block, closing);
  if (wanted.some((block) => block.id === "welcome")) scroller.scrollTop = 0;
  if (wanted.some((block) => block.id === "pending" || block.id === "correction")) following = true;
}

/** @param {Block[]} older */
function prepend(older) {
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  const offer = document.getElementById("earlier");
  if (offer) offer.remove();
  const fragment = document.createDocumentFragment();
  for (const block of older) put(block, fragment);
  blocks.prepend(fragment);
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
}

/**
 * Marks the words in the element, or else the first of them that occurs there, whatever the case and accents.
 * @param {Element} element
 * @param {string} words
 */
function markWord(element, words) {
  /** @param {string} text Its length stays the same. */
  const plain = (text) => text.replace(/\p{L}/gu, (letter) => (letter.length > 1 ? letter : letter.toLowerCase().normalize("NFD")[0]));
  for (const word of [plain(words).trim(), ...(plain(words).match(/[\p{L}\p{N}]+/gu) || [])]) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node && word; node = texts.nextNode()) {
      const at = plain(node.textContent || "").indexOf(word);
      if (at < 0) continue;
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + word.length);
      range.surroundContents(document.createElement("mark"));
      return;
    }
  }
}

/** @param {{id: string, words: string}} wanted */
function reveal(wanted) {
  const element = document.getElementById(wanted.id);
  if (!element) return;
  following = false;
  const fold = element.closest("details");
  if (fold) fold.open = true;
  markWord(element, wanted.words);
  (element.querySelector("mark") || element).scrollIntoView({ block: "center" });
  element.classList.add("found");
}

/** @param {Patch} patch */
function applyPatch(patch) {
  // The event for a scroll comes only with the next frame.
  noteScroll();
  if (patch.clear) {
    blocks.replaceChildren();
    tableWatcher.disconnect();
    following = true;
  }
  if (patch.prepend) prepend(patch.prepend);
  for (const block of patch.put) put(block, blocks);
  patchLive(patch.live);
  patchClosing(patch.closing);
  if (patch.reveal) reveal(patch.reveal);
  follow();
}

function follow() {
  const welcomes = document.getElementById("welcome") !== null;
  if (following && !welcomes) {
    scroller.scrollTop = scroller.scrollHeight;
    lastScrollTop = scroller.scrollTop;
  }
  latest.hidden = following || welcomes || scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
}

/** In the screen's own pixels, so that the zoom counts. A long conversation reports nothing as it grows. */
function reportHeight() {
  const tallestScreen = 8000;
  const height = Math.min(document.body.getBoundingClientRect().height * devicePixelRatio, tallestScreen);
  if (height === reportedHeight) return;
  reportedHeight = height;
  tellHost("height", String(height));
}

function stopFollowing() {
  following = false;
}

function showLatest() {
  following = true;
  follow();
}

/** @param {number} direction */
function turnPage(direction) {
  scrollBy(0, direction * scroller.clientHeight * 0.85);
}

function noteScroll() {
  if (scroller.scrollTop === lastScrollTop) return;
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
  // Growing content also leaves the end, so only a move upwards counts as the user's.
  if (atEnd || scroller.scrollTop < lastScrollTop) following = atEnd;
  lastScrollTop = scroller.scrollTop;
  latest.hidden = following || document.getElementById("welcome") !== null;
}

latest.addEventListener("click", showLatest);
addEventListener("scroll", noteScroll);
addEventListener("resize", follow);
new ResizeObserver(follow).observe(document.body);
new ResizeObserver(reportHeight).observe(document.body);

document.addEventListener("click", (event) => {
  // What the user unfolds must not scroll away from under the pointer.
  if (event.target instanceof Element && event.target.closest("summary, .opener")) following = false;
  const button = event.target instanceof Element && event.target.closest("[data-action]");
  if (!(button instanceof HTMLElement)) return;
  tellHost(button.dataset.action || "", button.dataset.argument || "");
  if (button.className === "copy") {
    button.textContent = labels.copied;
    setTimeout(() => (button.textContent = labels.copy), 1500);
  }
});
