// Draws each chart's figure with plotly.js, in the page's present colors.

const PLOT_CONFIG = { displayModeBar: false };
const PRINTING = ["beforeprint", "afterprint"];

// A chart takes a phone a good part of a second, so each waits until it nears the screen, or paper.
export function plotter(root, loadPlotly) {
  const drawnFrom = new WeakMap();
  const near = new WeakSet();
  let plots = new Set();
  let Plotly;
  let isPrinting = false;

  function draw(plot) {
    if (!plot.clientWidth) return;
    const style = getComputedStyle(root);
    const color = (_, name) => style.getPropertyValue(name).trim();
    const source = JSON.stringify(themed(JSON.parse(plot.dataset.figure), plot, style));
    const colored = source.replace(/var\((--[\w-]+)\)/g, color);
    if (drawnFrom.get(plot) === colored) return;
    drawnFrom.set(plot, colored);
    const { data, layout } = JSON.parse(colored);
    Plotly.react(plot, data, layout, PLOT_CONFIG);
    // Paper is laid out with no time to redraw, so there the picture is scaled to fit.
    for (const layer of plot.querySelectorAll(".main-svg")) {
      layer.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    }
  }

  async function drawNear() {
    const present = new Set(root.querySelectorAll("[data-figure]"));
    for (const plot of plots) {
      if (present.has(plot)) continue;
      nearing.unobserve(plot);
      Plotly?.purge(plot);
    }
    plots = present;
    for (const plot of plots) nearing.observe(plot);
    const wanted = () => [...plots].filter((plot) => isPrinting || near.has(plot));
    // Python starts first. After that the library is kept at hand, since printing cannot wait for it.
    if (!wanted().length && (!plots.size || root.dataset.state === "loading")) return;
    Plotly = await loadPlotly();
    wanted().forEach(draw);
  }

  // A failed load leaves each chart's sentence and numbers, which stand without it.
  const redraw = () => drawNear().then(null, () => root.setAttribute("data-no-plots", ""));
  const nearing = new IntersectionObserver(noteNear, { rootMargin: "50% 0px" });
  function noteNear(changes) {
    for (const { target, isIntersecting } of changes) near[isIntersecting ? "add" : "delete"](target);
    redraw();
  }
  const resizing = new ResizeObserver(redraw);
  resizing.observe(root);
  const changing = new MutationObserver(redraw);
  changing.observe(root, { attributeFilter: ["data-state"] });
  changing.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  changing.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  function notePrinting({ type }) {
    isPrinting = type === "beforeprint";
    redraw();
  }
  for (const type of PRINTING) addEventListener(type, notePrinting);
  function close() {
    for (const watch of [nearing, resizing, changing]) watch.disconnect();
    for (const type of PRINTING) removeEventListener(type, notePrinting);
  }
  return { redraw, close };
}

function themed({ data, layout }, plot, style) {
  const axis = { fixedrange: true, automargin: true, gridcolor: "var(--cl-line)", zeroline: false };
  return {
    data,
    layout: {
      width: plot.clientWidth,
      height: plot.clientHeight,
      margin: { l: 44, r: 10, t: 10, b: 40 },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      font: { color: "var(--cl-ink)", family: style.fontFamily, size: 12 },
      hoverlabel: { bgcolor: "var(--cl-paper)" },
      legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
      dragmode: false,
      ...layout,
      xaxis: { ...axis, ...layout.xaxis },
      yaxis: { ...axis, ...layout.yaxis },
    },
  };
}
