// Reports the dragging of a card's numbers and sliders. What a drag means is decided by the application.
/* global tellHost */
/* exported tellControlPlace */

/** @type {{key: string, box: DOMRect, startX: number, isMoving: boolean} | undefined} */
let drag;
let endedDrag = false;

/**
 * The application opens its editor over the control that was used last.
 * @param {Element} control
 */
function tellControlPlace(control) {
  const box = control.getBoundingClientRect();
  tellHost("place", [box.left, box.top, box.width, box.height].map((length) => length * devicePixelRatio).join(" "));
}

/**
 * @param {PointerEvent} event
 * @param {boolean} ended
 */
function reportDrag(event, ended) {
  if (!drag) return;
  const distance = event.clientX - drag.startX;
  const along = (event.clientX - drag.box.left) / drag.box.width;
  tellHost("drag", JSON.stringify({ key: drag.key, distance, along, ended }));
}

/** @param {PointerEvent} event */
function endDrag(event) {
  if (drag && drag.isMoving) reportDrag(event, true);
  endedDrag = Boolean(drag && drag.isMoving);
  drag = undefined;
}

// The card is drawn again while it is dragged, so the listeners are the document's and not the control's.
document.addEventListener("pointerdown", (event) => {
  const control = event.target instanceof Element && event.target.closest(".dragged");
  endedDrag = false;
  if (!(control instanceof HTMLElement) || event.button !== 0) return;
  const isMoving = control.querySelector(".slider") !== null;
  drag = { key: control.dataset.argument || "", box: control.getBoundingClientRect(), startX: event.clientX, isMoving };
  if (isMoving) reportDrag(event, false);
});

document.addEventListener("pointermove", (event) => {
  const slack = 3;
  if (!drag) return;
  // The button may have been let go over another window.
  if (event.buttons === 0) return endDrag(event);
  drag.isMoving = drag.isMoving || Math.abs(event.clientX - drag.startX) > slack;
  if (drag.isMoving) reportDrag(event, false);
});

document.addEventListener("pointerup", endDrag);
document.addEventListener("selectstart", (event) => drag && event.preventDefault());

// The end of a drag is no click. One made with the keyboard has no count of clicks.
document.addEventListener("click", (event) => endedDrag && event.detail > 0 && event.stopPropagation(), true);
