// Choosing an outcome lights every edge that leads to its node, and leaves only its reasons.
const all = (selector) => [...document.querySelectorAll(selector)];
const edges = all("svg .edge").map((element) => [element, ...element.id.split("-")]);
let chosen = null;

function choose(node) {
  chosen = node === chosen ? null : node;
  const lit = new Set(chosen ? [chosen] : []);
  for (const reached of lit) {
    for (const [, from, to] of edges) if (to === reached) lit.add(from);
  }
  document.body.classList.toggle("chosen", chosen !== null);
  for (const element of all("svg .node")) element.classList.toggle("lit", lit.has(element.id));
  for (const [element, , to] of edges) element.classList.toggle("lit", lit.has(to));
  for (const button of all("button")) button.setAttribute("aria-pressed", button.dataset.node === chosen);
  for (const story of all("article")) story.hidden = chosen !== null && story.dataset.node !== chosen;
}

for (const title of all("svg title")) title.remove();
for (const button of all("button")) {
  const node = document.getElementById(button.dataset.node);
  node?.classList.add("end");
  for (const element of [button, node]) element?.addEventListener("click", () => choose(button.dataset.node));
}
