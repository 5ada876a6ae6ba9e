// Runs in the page, after axe itself. Returns the serious violations within an element, in one theme.
async ([theme, within, only]) => {
  document.documentElement.dataset.theme = theme;
  const isSerious = ({ impact }) => !["minor", "moderate"].includes(impact);
  const lesser = axe._audit.rules.filter((rule) => !isSerious(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));

  // Contrast is most of axe's time, so of texts with the same ink on the same layers it checks one.
  const layersOf = new Map([[null, ""]]);
  function layers(node) {
    if (!layersOf.has(node)) {
      const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(node);
      const lies = position === "absolute" ? layersOf.size : "";
      const own = [node.className, backgroundColor, backgroundImage, opacity, lies];
      layersOf.set(node, layers(node.parentElement) + own);
    }
    return layersOf.get(node);
  }
  const checked = new Set();
  const contrast = axe._audit.rules.find(({ id }) => id === "color-contrast");
  const { matches } = contrast;
  contrast.matches = (node, ...rest) => {
    const { color, fontSize, fontWeight } = getComputedStyle(node);
    const look = [color, fontSize, fontWeight, layers(node)].join();
    return !checked.has(look) && matches(node, ...rest) && Boolean(checked.add(look));
  };

  const options = { resultTypes: ["violations"], preload: false, rules };
  const { violations } = await axe.run(within, only ? { ...options, runOnly: only } : options);
  contrast.matches = matches;
  const described = (id, node) => `${theme}, ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`;
  return violations.filter(isSerious).flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => described(id, node)));
}
