// Acts out a hit or a crash. These are not CSS animations, since a redraw would cut those short.
const FLASH = { filter: ["none", "brightness(2.2) saturate(0.3)", "none", "brightness(1.8)", "none"] };
const LUNGE = { translate: ["0", "-12%", "28%", "-5%", "0"], rotate: ["0deg", "-2deg", "3deg", "-1deg", "0deg"] };
const JOLT = { translate: ["0", "0", "0", "14% -8%", "0"], rotate: ["0deg", "0deg", "0deg", "6deg", "0deg"] };
const SPIN = { rotate: ["0deg", "0deg", "16deg", "-10deg", "0deg"] };

export function actOut(view, { crash, rides }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const figure of view.querySelectorAll("[data-ride]")) {
    if (!rides.includes(figure.dataset.ride)) continue;
    const fromTheSide = figure.dataset.side === "quarry" ? JOLT : LUNGE;
    const movement = figure.matches("svg") ? fromTheSide : SPIN;
    figure.animate({ ...FLASH, ...(crash && movement) }, { duration: 650, easing: "ease-out" });
  }
}
