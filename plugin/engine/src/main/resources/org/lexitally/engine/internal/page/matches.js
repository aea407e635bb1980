// Match Finder's view. It holds one batch of texts at a time, and of those that were found only their places.

const TEXTS_ON_A_PAGE = 25;

/** A longer text opens at the first thing that is looked for, and grows on request. */
const EXCERPT = 3000;

const overview = JSON.parse(document.querySelector("script.overview").textContent);
const inFile = document.querySelectorAll("script.batch");
const categories = new Map(overview.categories.map((category) => [category.column, category]));
const percent = (value) => (Number.isNaN(value) ? "missing" : `${d3.format(".2~f")(value).replace("−", "-")}%`);

// With the golden angle from one hue to the next, no colour repeats.
overview.categories.forEach((category, at) => (category.colour = `hsl(${45 + 137.508 * at} 85% ${at & 8 ? 76 : 82}%)`));

async function loadBatch(number) {
  if (inFile.length) return JSON.parse(inFile[number].textContent);
  const response = await fetch(`parts/${number}.json`, { cache: "no-store" });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}

/** As a percentage of the words. NaN where the text has no words, or its language lacks the category. */
function score({ counts, words }, column) {
  const at = counts.findIndex((value, index) => index % 2 === 0 && value === column);
  return (100 * (at < 0 ? 0 : counts[at + 1])) / words;
}

const page = d3.select("body").classed("matches", true);
const header = page.append("header");
const bar = header.append("div").attr("class", "bar");
const nav = page.append("nav");
const main = page.append("main");
const query = { typed: "", column: null, from: NaN, to: NaN, order: 0 };
let ticked = new Set();

/** The places of the texts that were found, in order, as a batch and an index each. */
let found = { length: 0 };
let shown = [];
let searches = 0;
let turns = 0;

// The controls

searchBox(bar, "Find an id or a word", (typed) => change({ typed }));
const chosen = menu("Score", [["Any category", ""], ...overview.categories.map(({ name, column }) => [name, column])], choose);
const range = bar.append("span").attr("class", "range").property("hidden", true);
for (const end of ["from", "to"]) {
  range.append("label").text(`${end} `).append("input").attr("type", "number").attr("step", "any").attr("name", end)
    .on("input", (event) => change({ [end]: event.target.valueAsNumber }));
}
range.append("span").text("%");
const order = menu("Order", [["Highest first", -1], ["Lowest first", 1], ["As in the table", 0]], (value) => change({ order: +value }));
range.append(() => order.node());
const restart = pager(bar, TEXTS_ON_A_PAGE, (from, to) => turnTo(from, to).catch(fail));
const status = bar.select("[role=status]");
header.append("p").text(overview.summary);

const content = overview.categories.filter((category) => category.content);
nav.append("div").attr("class", "bar").selectAll("button")
  .data([["Content", content], ["All", overview.categories], ["None", []]]).join("button")
  .text(([name]) => name).on("click", (_, [, some]) => tick(some.map((category) => category.column)));
const labels = nav.selectAll("label").data(overview.categories).join("label");
const boxes = labels.append("input").attr("type", "checkbox")
  .on("change", () => tick(boxes.filter(":checked").data().map((category) => category.column)));
labels.append("bdi").style("background", (category) => category.colour).text((category) => category.name);
labels.append("span").text((category) => count(category.matches));

function menu(label, options, changed) {
  const select = bar.append("select").attr("aria-label", label).on("change", (event) => changed(event.target.value));
  select.selectAll("option").data(options).join("option").text(([name]) => name).attr("value", ([, value]) => value);
  return select;
}

function tick(columns) {
  ticked = new Set(columns);
  boxes.property("checked", (category) => ticked.has(category.column));
  drawTexts();
}

/** Goes by the score of this category and colours only that, or with none, goes back to the start. */
function choose(column) {
  const any = column === "";
  chosen.property("value", column);
  range.property("hidden", any);
  tick(any ? (content.length ? content : overview.categories).map((category) => category.column) : [+column]);
  change({ column: any ? null : +column, order: any ? 0 : +order.property("value") });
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
    const { texts } = await loadBatch(batch);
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
  const texts = [];
  for (const [number, inBatch] of d3.group(places, (place) => place.batch)) {
    const batch = await loadBatch(number);
    if (own !== turns) return;
    inBatch.forEach((place) => (texts[places.indexOf(place)] = { ...batch.texts[place.index], credits: batch.credits }));
  }
  shown = texts;
  drawTexts();
  main.node().scrollTop = 0;
}

// Showing

function drawTexts() {
  const articles = main.text(null).selectAll("article").data(shown).join("article");
  const headings = articles.append("h2");
  headings.selectAll("bdi").data(facts).join("bdi").text(String);
  headings.selectAll("button").data(scores).join("button").attr("title", "Order the texts by this score")
    .style("border-color", ({ category }) => category.colour)
    .text(({ category, value }) => `${category.name} ${percent(value)}`)
    .on("click", (_, { category }) => choose(category.column));
  articles.append("p").attr("lang", (text) => text.language).attr("dir", (text) => direction(text.text)).each(function (text) {
    const start = text.text.length > EXCERPT ? Math.max(0, firstSought(text) - 300) : 0;
    drawExcerpt(d3.select(this), text, start, start + EXCERPT);
  });
}

function facts({ ids: [rowId, ...ids], language, words }) {
  const named = ids.map((id, at) => id && `${overview.idNames[at]} ${id}`);
  return [...named, rowId, language, Number.isFinite(words) && `${count(words)} ${words === 1 ? "word" : "words"}`].filter(Boolean);
}

function scores(text) {
  return overview.categories
    .map((category) => ({ category, value: score(text, category.column) }))
    .filter(({ category, value }) => category.column === query.column || (ticked.has(category.column) && value));
}

/** That of most of the letters. A browser goes by the first, and an Arabic post may open with a Latin user name. */
function direction(text) {
  const letters = text.slice(0, EXCERPT).match(/\p{L}/gu) ?? [];
  const fromRight = letters.filter((letter) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/.test(letter));
  return 2 * fromRight.length > letters.length ? "rtl" : "ltr";
}

function firstSought({ text, spans, credits }) {
  if (query.typed) {
    const at = searchable(text).indexOf(query.typed);
    // Dropping the accents can change a text's length, so the place is looked up in the text as written.
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (searchable(text.slice(0, middle)).length < at) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return spans.find((span) => span.slice(2).some((index) => credits[index].column === query.column))?.[0] ?? 0;
}

/** Matches can overlap, so each stretch between two of their ends is marked with all that cover it. */
function drawExcerpt(paragraph, text, start, end) {
  const [from, to] = [start, end].map((at) => (/[\udc00-\udfff]/.test(text.text[at] ?? "") ? at + 1 : Math.min(at, text.text.length)));
  const spans = text.spans.filter((span) => span[1] > from && span[0] < to);
  const cuts = d3.sort(new Set([from, to, ...spans.flatMap((span) => span.slice(0, 2))])).filter((at) => at >= from && at <= to);
  const covering = cuts.map(() => []);
  for (const [first, last, ...indexes] of spans) {
    for (let at = d3.bisectLeft(cuts, first); cuts[at] < last; at++) covering[at].push(...indexes.map((index) => text.credits[index]));
  }
  const more = (label, ...ends) => paragraph.append("button").text(label).on("click", () => drawExcerpt(paragraph, text, ...ends));
  paragraph.text(null);
  if (from > 0) more("Show what comes before", Math.max(0, from - 10 * EXCERPT), to);
  d3.pairs(cuts).forEach(([first, last], at) => drawStretch(paragraph, text.text.slice(first, last), covering[at]));
  if (to < text.text.length) more(`Show more (${count(text.text.length - to)} characters are left)`, from, to + 10 * EXCERPT);
}

/** A category comes after its ancestors, so the last is the most specific, and gives the colour. */
function drawStretch(paragraph, written, credits) {
  const leading = d3.greatest(credits.filter((credit) => ticked.has(credit.column)), (credit) => credit.column);
  if (!leading) return paragraph.node().append(written);
  const mark = paragraph.append("mark").text(written).classed("negated", leading.negator != null);
  mark.style("background", categories.get(leading.column).colour).attr("data-weight", leading.weight === 1 ? null : +leading.weight.toPrecision(4));
  onHover(mark, () => {
    const cause = ({ entry, weight, negator }) => `${entry}, weight ${weight}${negator == null ? "" : `, negated by ${negator}`}`;
    return d3.groups(d3.sort(credits, (credit) => credit.column), cause)
      .map(([entry, own]) => `${entry}: ${own.map((credit) => categories.get(credit.column).name).join(", ")}`);
  });
}

choose("");
