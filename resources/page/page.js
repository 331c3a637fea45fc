// The transcript. This runs in the application's world, which nothing in the page can reach.
/* global QWebChannel, qt, highlightCode, keepWipe, tellControlPlace */
/* exported applyPatch, setTheme, stopFollowing, turnPage */

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} html
 * @property {string} fold The id of the fold that the section goes inside, if any.
 * @property {boolean} isFold If so, `html` is the fold's title.
 */

/**
 * @typedef {object} Patch
 * @property {boolean} clear Drop every section first.
 * @property {{opening: string, sections: Section[]}} [older] Goes above what is shown.
 * @property {Section[]} changed Each replaces the section with its id, or is added at the end.
 * @property {{keep: number, parts: string[]}} live The streaming answer's parts after those that stay.
 * @property {string} closing The HTML of all that follows the conversation.
 * @property {boolean} isWelcome
 * @property {boolean} scrollToEnd
 * @property {{id: string, words: string}} [reveal]
 */

const opening = /** @type {HTMLElement} */ (document.getElementById("opening"));
const sections = /** @type {HTMLElement} */ (document.getElementById("sections"));
const liveAnswer = /** @type {HTMLElement} */ (document.getElementById("live"));
const closing = /** @type {HTMLElement} */ (document.getElementById("closing"));
const latest = /** @type {HTMLElement} */ (document.getElementById("latest"));
const scroller = document.documentElement;
let following = true;
let isWelcome = false;
let lastScrollTop = 0;
let shownClosing = "";
let reportedHeight = 0;
let labels = { copied: "", wide: "" };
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

/** @param {{copied: string, wide: string, latest: string, style: Record<string, string>, language: string}} theme */
function setTheme(theme) {
  labels = theme;
  latest.textContent = `↓ ${theme.latest}`;
  scroller.lang = theme.language;
  for (const [name, value] of Object.entries(theme.style)) scroller.style.setProperty(`--${name}`, value);
}

const tableWatcher = new ResizeObserver((changes) => {
  for (const { target } of changes) target.classList.toggle("wide", target.scrollWidth > target.clientWidth + 1);
});

/** @param {Element} element */
function finishTables(element) {
  for (const table of element.querySelectorAll("table")) {
    const hint = document.createElement("div");
    hint.className = "hint quiet";
    hint.textContent = labels.wide;
    table.tabIndex = 0;
    table.after(hint);
    tableWatcher.observe(table);
  }
}

/**
 * @param {Section} section
 * @param {Element | DocumentFragment} within Where the section goes if it is new, and in no fold.
 */
function put(section, within) {
  /** @param {string} id */
  const byId = (id) => (within instanceof DocumentFragment ? within : document).getElementById(id);
  const old = byId(section.id);
  if (section.isFold) {
    // A fold keeps its steps, and stays open or shut.
    const fold = old || within.appendChild(document.createElement("details"));
    fold.id = section.id;
    (fold.firstElementChild || fold.appendChild(document.createElement("summary"))).innerHTML = section.html;
    return;
  }
  const element = document.createElement("div");
  element.id = section.id;
  element.innerHTML = section.html;
  for (const code of element.querySelectorAll("pre > code")) highlightCode(code, () => tellHost("highlighter", ""));
  finishTables(element);
  if (old) keepWipe(old, element);
  if (old) replaceKeepingFocus(old, element);
  else ((section.fold && byId(section.fold)) || within).append(element);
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

/** @param {string} html */
function patchClosing(html) {
  if (html === shownClosing) return;
  shownClosing = html;
  closing.innerHTML = html;
  if (isWelcome) scroller.scrollTop = 0;
}

/** @param {{opening: string, sections: Section[]}} older */
function prepend(older) {
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  opening.innerHTML = older.opening;
  const fragment = document.createDocumentFragment();
  for (const section of older.sections) put(section, fragment);
  sections.prepend(fragment);
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
}

/**
 * Marks the words in the element, or else the first of them that occurs there, whatever the case and accents.
 * @param {Element} element
 * @param {string} words
 */
function markWord(element, words) {
  /** @param {string} text The result is as long as the text. */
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
  markWord(element, wanted.words);
  const target = element.querySelector("mark") || element;
  const fold = target.closest("details");
  if (fold) fold.open = true;
  target.scrollIntoView({ block: "center" });
  element.classList.add("found");
}

/** @param {Patch} patch */
function applyPatch(patch) {
  // The event for a scroll comes only with the next frame.
  noteScroll();
  if (patch.clear) {
    opening.replaceChildren();
    sections.replaceChildren();
    tableWatcher.disconnect();
  }
  isWelcome = patch.isWelcome;
  if (patch.scrollToEnd) following = true;
  if (patch.older) prepend(patch.older);
  for (const section of patch.changed) put(section, sections);
  patchLive(patch.live);
  patchClosing(patch.closing);
  if (patch.reveal) reveal(patch.reveal);
  follow();
}

function follow() {
  if (following && !isWelcome) {
    scroller.scrollTop = scroller.scrollHeight;
    lastScrollTop = scroller.scrollTop;
  }
  latest.hidden = following || isWelcome || scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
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
  latest.hidden = following || isWelcome;
}

/** A resize can be reported before a scroll that came first, and must not take the reader back to the end. */
function followResize() {
  noteScroll();
  follow();
}

latest.addEventListener("click", showLatest);
addEventListener("scroll", noteScroll);
addEventListener("resize", followResize);
new ResizeObserver(followResize).observe(document.body);
new ResizeObserver(reportHeight).observe(document.body);

document.addEventListener("click", (event) => {
  // What the user unfolds must not scroll away from under the pointer.
  if (event.target instanceof Element && event.target.closest("summary")) following = false;
  const button = event.target instanceof Element && event.target.closest("[data-action]");
  if (!(button instanceof HTMLElement)) return;
  tellControlPlace(button);
  tellHost(button.dataset.action || "", button.dataset.argument || "");
  const label = button.textContent;
  if (button.matches(".code > button") && label !== labels.copied) {
    button.textContent = labels.copied;
    setTimeout(() => (button.textContent = label), 1500);
  }
});
