// Patches a live element to match new markup, so focus, scrolling and transitions survive.

const FIELDS = "input:not([type=file]), select, textarea";

export function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function identityOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const key = node.dataset.key ?? node.dataset.on ?? node.classList[0] ?? "";
  return `${node.nodeName} ${key}`;
}

export function morphChildren(live, wanted, isBeingEdited) {
  const spare = new Map();
  for (const node of live.childNodes) {
    const identity = identityOf(node);
    if (!spare.has(identity)) spare.set(identity, []);
    spare.get(identity).push(node);
  }
  const pairs = [...wanted.childNodes].map((node) => [spare.get(identityOf(node))?.shift(), node]);
  // Leftovers go first, so that a kept node need not move: moving one takes its focus away.
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  pairs.forEach(([kept, fresh], index) => {
    if (kept) morphNode(kept, fresh, isBeingEdited);
    const node = kept ?? fresh;
    if (live.childNodes[index] !== node) live.insertBefore(node, live.childNodes[index] ?? null);
  });
}

function morphNode(live, wanted, isBeingEdited) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  if (live.dataset.figure) {
    live.dataset.figure = wanted.dataset.figure; // Plotly owns the rest of this element.
    return;
  }
  // Equal markup can hide a field whose value the reader has changed.
  if (live.isEqualNode(wanted) && !live.matches(FIELDS) && !live.querySelector(FIELDS)) return;
  const { value, checked } = wanted;
  morphAttributes(live, wanted);
  morphChildren(live, wanted, isBeingEdited);
  if (!live.matches(FIELDS) || isBeingEdited(live)) return;
  if (live.type === "checkbox") live.checked = checked;
  else if (live.value !== value) live.value = value;
}

function morphAttributes(live, wanted) {
  const readersOwn = live.nodeName === "DETAILS" ? "open" : null;
  for (const { name } of [...live.attributes]) {
    if (name !== readersOwn && !wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== readersOwn && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}
