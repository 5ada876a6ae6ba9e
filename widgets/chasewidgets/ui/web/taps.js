// Makes a double tap count once. For a moment after a tap, an unseen shield covers that spot alone,
// so a quick tap anywhere else goes through.

const DOUBLE_TAP_MS = 380;

// A toy may be rolled again and again. An action at a table or a seat, or a prompt's answer, is meant once.
export const isOneShot = (control) =>
  control.matches(":is(.cl-table, .cl-setup, .cl-seat, .cl-prompt) button:not([data-repeats])");

export function tapGuard() {
  let last = null;

  function shield() {
    const cover = Object.assign(document.createElement("div"), { className: "cl-shield" });
    Object.assign(cover.style, { left: `${last.x}px`, top: `${last.y}px` });
    cover.onmousedown = (event) => event.preventDefault(); // Focus stays where it is.
    document.body.append(cover);
    setTimeout(() => cover.remove(), last.until - performance.now());
    last = null;
  }

  function tapped(control, { detail, clientX: x, clientY: y }) {
    const byPointer = detail > 0;
    last = byPointer ? { control, x, y, until: performance.now() + DOUBLE_TAP_MS } : null;
    if (last && isOneShot(control)) shield();
  }

  // Whatever has taken the tapped control's place was not what the reader aimed at.
  function redrawn() {
    if (!last || performance.now() >= last.until) return;
    if (!last.control.contains(document.elementFromPoint(last.x, last.y))) shield();
  }
  return { tapped, redrawn };
}
