// What all pages share. Users' text only ever reaches the page through textContent, which is what D3's text() sets.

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

/** What a search compares: no case and no accents. */
const searchable = (text) => text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "");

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
  selection
    .on("pointermove", (event, datum) => showTip(event, linesOf(datum, event)))
    .on("pointerleave", (event) => showTip(event));
}

function searchBox(bar, label, changed) {
  const box = bar.append("input").attr("type", "search").attr("placeholder", label).attr("aria-label", label);
  return box.on("input", () => changed(searchable(box.property("value").trim())));
}

/** Buttons that turn pages. Returns a function that takes the number of things, and shows their first page. */
function pager(bar, size, show) {
  const box = bar.append("span").attr("class", "pager");
  const button = (text, step) => box.append("button").text(text).on("click", () => turn(page + step));
  const previous = button("Previous", -1);
  const number = box.append("input").attr("type", "number").attr("min", 1).attr("aria-label", "Page");
  const next = button("Next", 1);
  const status = bar.append("span").attr("role", "status");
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
    status.text(total ? `${count(page * size + 1)} to ${count(to)} of ${count(total)}` : "Nothing was found");
    show(page * size, to);
  }
  number.on("change", () => turn(number.property("value") - 1));
  return (things) => {
    total = things;
    turn(0);
  };
}

/** A search box and a pager over a list. Returns a function that shows the list again, as after sorting it. */
function browse(parent, things, size, textOf, show) {
  const bar = parent.append("div").attr("class", "bar").property("hidden", things.length < 4);
  let terms = [];
  let found;
  searchBox(bar, "Filter, as in: joy, anger", (typed) => {
    terms = typed.split(",").map((term) => term.trim()).filter(Boolean);
    refresh();
  });
  const restart = pager(bar, size, (from, to) => show(found.slice(from, to)));
  function refresh() {
    const fits = (text) => terms.some((term) => text.includes(term));
    found = terms.length ? things.filter((thing) => fits(searchable(textOf(thing)))) : things;
    restart(found.length);
  }
  return refresh;
}
