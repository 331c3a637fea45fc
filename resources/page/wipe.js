// The wipe between a card's two pictures. An unseen slider lies over them, and takes the pointer and the keys.
/* exported keepWipe */

/** @param {HTMLInputElement} slider */
function showWipe(slider) {
  if (slider.parentElement) slider.parentElement.style.setProperty("--wiped", `${slider.value}%`);
}

/**
 * Carries the wipe's position and focus over to the element that is about to replace `old`.
 * @param {Element} old
 * @param {Element} element
 */
function keepWipe(old, element) {
  const earlier = old.querySelector(".wipe > input");
  const slider = element.querySelector(".wipe > input");
  if (!(earlier instanceof HTMLInputElement && slider instanceof HTMLInputElement)) return;
  slider.value = earlier.value;
  showWipe(slider);
  if (earlier === document.activeElement) queueMicrotask(() => slider.focus());
}

// The slider's own step suits the pointer, and is too fine for the keys.
document.addEventListener("keydown", ({ target, key }) => {
  if (!(target instanceof HTMLInputElement && target.matches(".wipe > input"))) return;
  if (key === "ArrowLeft") target.stepDown(9);
  if (key === "ArrowRight") target.stepUp(9);
  showWipe(target);
});

document.addEventListener("input", (event) => {
  if (event.target instanceof HTMLInputElement && event.target.matches(".wipe > input")) showWipe(event.target);
});
