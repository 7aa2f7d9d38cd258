// Mends two ways in which a tap or a click goes astray.

/** Browsers make no click of a tap while another finger is on the screen, so a resting thumb would block every button. */
export function clickUnderSecondFinger(): void {
  addEventListener("touchend", (event) => {
    const [touch] = event.changedTouches;
    const control = event.target instanceof Element && event.target.closest("button, label, summary");
    // A finger that came down after this one shows that this is the one that was resting.
    const isLatest = touch && [...event.touches].every((other) => other.identifier < touch.identifier);
    if (!isLatest || event.touches.length === 0 || !(control instanceof HTMLElement) || control.closest(".pad")) return;
    if (!event.cancelable || !control.contains(document.elementFromPoint(touch.clientX, touch.clientY))) return;
    event.preventDefault();
    control.click();
  });
}

/** The first click of two may bring another button under the pointer. */
export function ignoreStraySecondClicks(): void {
  let first: string | undefined;
  const heard = (event: MouseEvent): void => {
    const pressed = (event.target as Element).closest("button");
    const name = pressed ? pressed.title + pressed.textContent : undefined;
    if (event.detail < 2) first = name;
    else if (name && first && name !== first && !pressed?.closest(".pad")) event.stopPropagation();
  };
  addEventListener("click", heard, { capture: true });
}
