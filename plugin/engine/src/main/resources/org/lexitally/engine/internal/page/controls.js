// What all pages share. Users' text only ever reaches the page through textContent, which is what D3's text() sets.

/* exported colour, marker, shareFromRight, onHover, browse */

const count = d3.format(",");

/** A colour that Java wrote as ARGB. */
const colour = (argb) => `rgb(${(argb >> 16) & 255} ${(argb >> 8) & 255} ${argb & 255} / ${(argb >>> 24) / 255})`;

/** The outline of a marker. The shapes are in the order of Palette's. */
function marker(index, area) {
  const down = { draw: (path, size) => d3.symbolTriangle.draw(flipped(path), size) };
  const shapes = [d3.symbolCircle, d3.symbolSquare, d3.symbolTriangle, d3.symbolDiamond, down, d3.symbolCross];
  return d3.symbol(shapes[index % shapes.length], area)();
}

const flipped = (path) => ({
  moveTo: (x, y) => path.moveTo(x, -y),
  lineTo: (x, y) => path.lineTo(x, -y),
  closePath: () => path.closePath(),
});

/** What a search compares: no case, no accents, and no vowel points of Hebrew and Arabic. */
const searchable = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]/g, "")
    .replaceAll("ς", "σ");

/** The share of a text's first letters that are written from right to left. */
function shareFromRight(text) {
  const letters = text.slice(0, 1000).match(/\p{L}/gu) ?? [];
  return d3.mean(letters, (letter) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/.test(letter)) ?? 0;
}

const tip = d3.select("body").append("div").attr("class", "tip").attr("role", "tooltip").property("hidden", true);

/** Shows lines of text beside the pointer, within the window. With none, it hides the tip. */
function showTip(event, lines) {
  const box = tip.property("hidden", !lines).text(lines?.join("\n")).node();
  const { clientWidth, clientHeight } = document.documentElement;
  const below = event.clientY + 16 + box.offsetHeight < clientHeight;
  tip.style("left", `${Math.max(0, Math.min(event.clientX + 12, clientWidth - box.offsetWidth))}px`);
  tip.style("top", `${below ? event.clientY + 16 : Math.max(0, event.clientY - 8 - box.offsetHeight)}px`);
}

function onHover(selection, linesOf) {
  selection.on("pointermove", (event, datum) => showTip(event, linesOf(datum, event)));
  selection.on("pointerleave", (event) => showTip(event));
}

function searchBox(bar, label, changed) {
  const box = bar.append("input").attr("type", "search").attr("placeholder", label).attr("aria-label", label);
  return box.on("input", () => changed(searchable(box.property("value").trim())));
}

/** Each option is a name and a value. */
function menu(bar, label, options, changed) {
  const select = bar.append("select").attr("aria-label", label);
  const items = select.selectAll("option").data(options).join("option");
  items.text(([name]) => name);
  return select.on("change", (event) => changed(options[event.target.selectedIndex][1]));
}

/**
 * Buttons in the bar that turn pages, and one at the end of the list's parent, so that a page does not pass for the
 * whole. Returns a function that takes the number of things, and shows their first page.
 */
function pager(bar, parent, size, show) {
  const box = bar.append("span").attr("class", "pager");
  const previous = box.append("button").text("Previous");
  const number = box.append("input").attr("type", "number").attr("min", 1).attr("aria-label", "Page");
  const next = box.append("button").text("Next");
  const status = bar.append("span").attr("role", "status");
  const onward = parent.append("button").attr("class", "onward");
  let page = 0;
  let total = 0;
  function turn(wanted) {
    const last = Math.max(0, Math.ceil(total / size) - 1);
    page = Math.max(0, Math.min(Math.round(wanted), last));
    const to = Math.min(total, (page + 1) * size);
    box.property("hidden", last === 0);
    number.attr("max", last + 1).property("value", page + 1);
    previous.property("disabled", page === 0);
    next.property("disabled", page === last);
    onward.property("hidden", page === last).text(`Next page (${count(total - to)} more)`);
    status.text(total ? `${count(page * size + 1)} to ${count(to)} of ${count(total)}` : "Nothing was found");
    show(page * size, to);
  }
  previous.on("click", () => turn(page - 1));
  next.on("click", () => turn(page + 1));
  number.on("change", () => turn(number.property("value") - 1));
  onward.on("click", () => {
    turn(page + 1);
    bar.node().scrollIntoView({ block: "nearest" });
  });
  return (things) => {
    total = things;
    turn(0);
  };
}

/**
 * Filters and a pager over a list. The search box looks at textOf, and each of the facets is a menu of the values that
 * its own textOf gives. Returns the place for the list, and a function that shows the list anew, as after sorting it.
 */
function browse(parent, things, { size, textOf, facets = [], show }) {
  const bar = parent.append("div").attr("class", "bar");
  bar.property("hidden", things.length < 5);
  const list = parent.append("div");
  const chosen = new Map();
  let terms = [];
  let found;
  searchBox(bar, "Filter, as in: joy, anger", (typed) => {
    terms = typed.split(/\s*,\s*/).filter(Boolean);
    refresh();
  });
  for (const facet of facets) {
    const values = d3.map(new Set(things.map(facet.textOf)), (value) => [value || "(empty)", value]);
    menu(bar, facet.name, [[`${facet.name}: all`, null], ...values], (value) => {
      chosen.set(facet, value);
      refresh();
    });
  }
  const restart = pager(bar, parent, size, (from, to) => show(found.slice(from, to)));
  function refresh() {
    const hasTerm = (thing) => terms.some((term) => searchable(textOf(thing)).includes(term));
    const isChosen = (thing) => d3.every(chosen, ([facet, value]) => value === null || facet.textOf(thing) === value);
    found = things.filter((thing) => isChosen(thing) && (terms.length === 0 || hasTerm(thing)));
    restart(found.length);
  }
  return { list, refresh };
}
