// Syntax colours. highlight.js runs in a worker that is given up on when slow: some of its patterns can take for ever.
/* exported highlightCode, setHighlighter */

/** @type {Element[]} */
const uncoloured = [];
let highlighterAddress = "";
let highlighterRequested = false;
let colouring = false;
/** @type {Worker | undefined} */
let worker;

/**
 * @param {Element} code
 * @param {() => void} requestHighlighter Leads to a call of `setHighlighter`.
 */
function highlightCode(code, requestHighlighter) {
  const longest = 50000;
  if (!code.className.startsWith("language-") || (code.textContent || "").length > longest) return;
  uncoloured.push(code);
  if (!highlighterRequested) requestHighlighter();
  highlighterRequested = true;
  colourNext();
}

/** @param {string} source */
function setHighlighter(source) {
  const answer = `;onmessage = ({data}) =>
    postMessage(hljs.getLanguage(data.language) ? hljs.highlight(data.language, data.text, true).value : "");`;
  highlighterAddress = URL.createObjectURL(new Blob([source, answer], { type: "text/javascript" }));
  colourNext();
}

function colourNext() {
  const code = colouring || !highlighterAddress ? undefined : uncoloured.pop();
  if (!code) return;
  colouring = true;
  const busy = worker || new Worker(highlighterAddress);
  worker = busy;
  /** @param {string} html */
  const finish = (html) => {
    clearTimeout(timer);
    if (html) code.innerHTML = html;
    colouring = false;
    colourNext();
  };
  const timer = setTimeout(() => {
    busy.terminate();
    worker = undefined;
    finish("");
  }, 10000);
  busy.onmessage = (event) => finish(event.data);
  busy.postMessage({ language: code.className.slice("language-".length), text: code.textContent });
}
