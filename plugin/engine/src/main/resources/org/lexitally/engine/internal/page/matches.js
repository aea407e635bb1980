// Match Finder's view. It holds a few batches of texts at a time, and of those that were found only their places.

/* global count, drawText, menu, pager, searchable, searchBox */

const TEXTS_ON_A_PAGE = 25;

const overview = JSON.parse(document.querySelector("script.overview").textContent);
const categories = new Map(overview.categories.map((category) => [category.column, category]));
const percent = (value) => (Number.isNaN(value) ? "missing" : `${d3.format(".2~f")(value).replace("−", "-")}%`);

// With the golden angle from one hue to the next, no colour repeats.
overview.categories.forEach((category, at) => (category.colour = `hsl(${45 + 137.508 * at} 85% ${at & 8 ? 76 : 82}%)`));

/** The part "texts" or "matches" of a batch, as TextBatch writes it. */
async function load(part, batch) {
  const inFile = document.querySelectorAll(`script.${part}`)[batch];
  if (inFile) return JSON.parse(inFile.textContent);
  const response = await fetch(`parts/${part}-${batch}.json`, { cache: "no-store" });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}

/** As a percentage of the words. NaN where the text has no words, or its language lacks the category. */
function score({ counts, words }, column) {
  const at = counts.findIndex((value, index) => index % 2 === 0 && value === column);
  return (100 * (at < 0 ? 0 : counts[at + 1])) / words;
}

const page = d3.select("body").classed("finder", true);
const header = page.append("header");
const bar = header.append("div").attr("class", "bar");
const nav = page.append("nav");
const main = page.append("main");
const list = main.append("div");
const query = { typed: "", column: null, from: NaN, to: NaN, order: -1 };
let ticked = new Set();

/** The places of the texts that were found, in order, as a batch and an index each. */
let found = { length: 0 };
let shown = [];
let searches = 0;
let turns = 0;

// The controls

searchBox(bar, "Find an id or a word", (typed) => change({ typed }));
const options = [
  ["Order by a score…", null],
  ...d3.sort(overview.categories, ({ name }) => searchable(name)).map(({ name, column }) => [name, column]),
];
const chosen = menu(bar, "Score", options, choose);
const range = bar.append("span").attr("class", "range").property("hidden", true);
for (const end of ["from", "to"]) {
  range
    .append("label")
    .text(`${end} `)
    .append("input")
    .attr("type", "number")
    .attr("step", "any")
    .attr("name", end)
    .on("input", (event) => change({ [end]: event.target.valueAsNumber }));
}
range.append("span").text("%");
menu(range, "Order", Object.entries({ "Highest first": -1, "Lowest first": 1, "As in the table": 0 }), (order) =>
  change({ order }),
);
const restart = pager(bar, main, TEXTS_ON_A_PAGE, (from, to) => turnTo(from, to).catch(fail));
const status = bar.select("[role=status]");
header.append("p").text(overview.summary);

const content = overview.categories.filter((category) => category.content);
nav
  .append("div")
  .attr("class", "bar")
  .selectAll("button")
  .data([
    ["Content", content],
    ["All", overview.categories],
    ["None", []],
  ])
  .join("button")
  .text(([name]) => name)
  .on("click", (_, [, some]) => tick(some.map((category) => category.column)));
const labels = nav
  .selectAll("label")
  .data(d3.sort(overview.categories, (category) => !category.content))
  .join("label");
const boxes = labels
  .append("input")
  .attr("type", "checkbox")
  .on("change", () =>
    tick(
      boxes
        .filter(":checked")
        .data()
        .map((category) => category.column),
    ),
  );
labels
  .append("bdi")
  .style("background", (category) => category.colour)
  .text((category) => category.name);
labels.append("span").text((category) => count(category.matches));

function tick(columns) {
  ticked = new Set(columns);
  boxes.property("checked", (category) => ticked.has(category.column));
  drawTexts();
}

/** Goes by the score of this category and colours only that, or with none, goes back to the start. */
function choose(column) {
  chosen.property(
    "selectedIndex",
    options.findIndex(([, value]) => value === column),
  );
  range.property("hidden", column === null);
  change({ column });
  tick(
    column === null ? (content.length ? content : overview.categories).map((category) => category.column) : [column],
  );
}

function change(parts) {
  Object.assign(query, parts);
  search().catch(fail);
}

function fail(error) {
  status.text(`The texts could not be read (${error.message}). Open the view again.`);
}

// Finding

async function search() {
  const own = ++searches;
  turns++;
  list.attr("aria-busy", true);
  const { typed, column, from, to } = query;
  if (!typed && column === null) {
    const ends = d3.cumsum(overview.batches);
    const at = (index, batch = d3.bisectRight(ends, index)) => ({ batch, index: index - (ends[batch - 1] ?? 0) });
    found = { length: ends.at(-1) ?? 0, slice: (first, end) => d3.range(first, end).map((index) => at(index)) };
    return restart(found.length);
  }
  const places = [];
  for (let batch = 0; batch < overview.batches.length; batch++) {
    status.text(`Searching, ${Math.round((100 * batch) / overview.batches.length)}% done`);
    const texts = await load("texts", batch);
    // This lets the browser paint, and take the next key.
    await new Promise((resolve) => setTimeout(resolve));
    if (own !== searches) return;
    texts.forEach((text, index) => {
      const value = column === null ? 0 : score(text, column);
      if (column !== null && (Number.isNaN(value) || value < from || value > to)) return;
      const ids = typed ? text.ids.map(searchable) : [];
      if (!typed || ids.some((id) => id.includes(typed)) || searchable(text.text).includes(typed)) {
        places.push({ batch, index, value, exact: ids.includes(typed) });
      }
    });
  }
  // The text with exactly that id comes first.
  found = places.sort((a, b) => b.exact - a.exact || query.order * (a.value - b.value));
  restart(found.length);
}

async function turnTo(from, to) {
  const own = ++turns;
  const places = found.slice(from, to);
  list.attr("aria-busy", true);
  const batches = [...new Set(places.map((place) => place.batch))];
  const loaded = await Promise.all(batches.map((batch) => Promise.all([load("texts", batch), load("matches", batch)])));
  if (own !== turns) return;
  shown = places.map(({ batch, index }) => {
    const [texts, { spans, credits }] = loaded[batches.indexOf(batch)];
    return { ...texts[index], matches: matchesOf(spans[index], credits) };
  });
  list.attr("aria-busy", null);
  drawTexts();
  main.node().scrollTop = 0;
}

function matchesOf(spans, credits) {
  const each = ([entry, weight, negator, ...columns]) => columns.map((column) => ({ entry, weight, negator, column }));
  return d3.range(0, spans.length, 3).map((at) => ({
    start: spans[at],
    end: spans[at + 1],
    credits: credits[spans[at + 2]].flatMap(each),
  }));
}

// Showing

function drawTexts() {
  const articles = list.text(null).selectAll("article").data(shown).join("article");
  const headings = articles.append("h2");
  headings.selectAll("bdi").data(facts).join("bdi").text(String);
  const buttons = headings.selectAll("button").data(scores).join("button");
  buttons.attr("title", "Order the texts by this score").on("click", (_, { category }) => choose(category.column));
  buttons.style("border-color", ({ category }) => category.colour);
  buttons.append("bdi").text(({ category }) => category.name);
  buttons.append("span").text(({ value }) => ` ${percent(value)}`);
  articles.append("p").each(function (text) {
    drawText(d3.select(this), text, { categories, ticked, ...query });
  });
}

function facts({ ids: [rowId, ...ids], language, words }) {
  const named = ids.map((id, at) => id && `${overview.idNames[at]} ${id}`);
  return [
    ...named,
    rowId,
    language,
    Number.isFinite(words) && `${count(words)} ${words === 1 ? "word" : "words"}`,
  ].filter(Boolean);
}

function scores(text) {
  return overview.categories
    .map((category) => ({ category, value: score(text, category.column) }))
    .filter(({ category, value }) => category.column === query.column || (ticked.has(category.column) && value));
}

choose(null);
