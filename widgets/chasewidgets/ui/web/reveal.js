// Brings whatever a tap caused into sight. On a phone it often lands off the screen.

const SCROLL_SLACK = 40;
const GLANCE_MS = 2500;
const MS_PER_LETTER = 50;
const LONGEST_MS = 10_000;

export function revealMarks(view) {
  return new Map([...view.querySelectorAll("[data-reveal]")].map((each) => [each, each.dataset.reveal]));
}

// Scrolls to a prompt, or else to the first `data-reveal` that is new or has changed.
export function revealChange(view, before) {
  const changed = [...revealMarks(view)].filter(([each, mark]) => before.get(each) !== mark).map(([each]) => each);
  const target = changed.find((each) => each.matches(".cl-prompt")) ?? changed[0];
  if (!target) return;
  const { top, height } = target.getBoundingClientRect();
  // Of something tall, the start matters, and it is enough that a good part of it shows.
  if (top >= 0 && top < innerHeight / 3 && !target.matches(".cl-prompt") && height > innerHeight / 2) return;
  target.scrollIntoView({ block: top < 0 ? "start" : "nearest", behavior: "instant" });
}

export function focusError(view) {
  const control = view.querySelector("input[aria-invalid]");
  if (!control) return;
  const field = control.closest(".cl-field, .cl-toggle");
  for (const fold of view.querySelectorAll("details")) fold.open ||= fold.contains(control);
  control.focus({ preventScroll: true });
  if (!isInSight(field)) field.scrollIntoView({ block: "center", behavior: "instant" });
}

// True if its top and its bottom are on the screen, with no bar or edge of a box over them.
function isInSight(element) {
  const { left, top, bottom, height } = element.getBoundingClientRect();
  const shows = (y) => element.contains(document.elementsFromPoint(left + 4, y).find((each) => !each.matches(".cl-shield")) ?? null);
  return height > 0 && shows(top + 2) && shows(bottom - 2);
}

function controlsUnder(card, root) {
  const { top, bottom, left, right } = card.getBoundingClientRect();
  return [...root.querySelectorAll("button:enabled, input, select")].filter((control) => {
    const box = control.getBoundingClientRect();
    return box.bottom > top && box.top < bottom && box.right > left && box.left < right;
  });
}

// Where the board lies beside the actions, the result lies over the board.
function keepOffTheActions(card, root) {
  const [board, work] = [".cl-board", ".cl-work"].map((part) => root.querySelector(part)?.getBoundingClientRect());
  if (!board?.width || !work || board.right > work.left) return;
  Object.assign(card.style, { left: `${board.left}px`, right: `${document.documentElement.clientWidth - board.right}px` });
}

// Floats a result over the page if the panel's own copy is out of sight, so that the controls stay
// under the thumb. Scrolling or the next tap sends it away.
export function resultFloater(root) {
  let showing = null;
  const hide = () => showing?.abort();

  function float(result) {
    hide();
    const own = [...root.querySelectorAll(".cl-events")].filter((each) => each.textContent === result.textContent);
    if (own.some((each) => isInSight(each.lastElementChild))) return;
    const card = Object.assign(document.createElement("div"), { className: "cl cl-float", ariaHidden: "true" });
    const words = Object.assign(document.createElement("div"), { inert: true });
    // A tap only sends the card away, so a fold on it could never open.
    for (const fold of result.querySelectorAll("details")) fold.remove();
    words.append(result);
    card.append(words);
    card.dataset.game = root.dataset.game;
    document.body.append(card);
    keepOffTheActions(card, root);
    card.scrollTop = card.scrollHeight; // How it came out is told last.
    // It takes the edge of the screen where it hides the fewest controls, and never the one just used.
    const [below, above] = [false, true].map((isAbove) => {
      card.classList.toggle("cl-above", isAbove);
      const hidden = controlsUnder(card, root);
      return hidden.includes(document.activeElement) ? Infinity : hidden.length;
    });
    card.classList.toggle("cl-above", above < below);

    showing = new AbortController();
    const { signal } = showing;
    const from = root.getBoundingClientRect().top;
    const hasScrolled = () => Math.abs(root.getBoundingClientRect().top - from) > SCROLL_SLACK;
    // Dice that are in nobody's way stay to be read. Otherwise the controls are soon given back.
    const stays = card.querySelector(".cl-tray") && !Math.min(below, above);
    const timer = stays ? null : setTimeout(hide, Math.min(LONGEST_MS, GLANCE_MS + MS_PER_LETTER * card.textContent.length));
    signal.onabort = () => [clearTimeout(timer), card.remove()];
    addEventListener("scroll", () => hasScrolled() && hide(), { signal, capture: true });
    addEventListener("click", ({ target }) => target.matches(".cl-shield") || hide(), { signal, capture: true });
  }
  return { float, hide };
}
