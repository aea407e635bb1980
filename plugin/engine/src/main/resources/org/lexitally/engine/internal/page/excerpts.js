// Draws one text of Match Finder's view, with its matches and what was searched for.

/* global count, onHover, searchable, shareFromRight */
/* exported drawText */

/** A longer text opens at the first thing that is looked for, and grows on request. */
const EXCERPT = 3000;

/** The categories are by column. Those that are ticked get their colour. */
function drawText(paragraph, { text, language, matches }, { categories, ticked, typed, column }) {
  const sought = typed ? occurrences(text, typed) : [];
  const first = sought[0] ?? matches.find((match) => match.credits.some((credit) => credit.column === column));
  const opening = text.length > EXCERPT ? Math.max(0, (first?.start ?? 0) - 300) : 0;
  // A browser would go by the first letter, and an Arabic post may open with a Latin user name.
  paragraph.attr("lang", language).attr("dir", shareFromRight(text) > 0.5 ? "rtl" : "ltr");
  drawExcerpt(opening, opening + EXCERPT);

  /** Matches can overlap, so each stretch between two of their ends is marked with all that cover it. */
  function drawExcerpt(...ends) {
    const [from, to] = ends.map((at) => (/[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : Math.min(at, text.length)));
    const within = [...matches, ...sought].filter(({ start, end }) => end > from && start < to);
    const inner = within.flatMap(({ start, end }) => [start, end]).filter((at) => at > from && at < to);
    const cuts = d3.sort(new Set([from, to, ...inner]));
    const covering = cuts.map(() => []);
    for (const stretch of within) {
      for (let at = d3.bisectLeft(cuts, stretch.start); cuts[at] < stretch.end; at++) covering[at].push(stretch);
    }
    const more = (label, ...wider) =>
      paragraph
        .append("button")
        .text(label)
        .on("click", () => drawExcerpt(...wider));
    paragraph.text(null);
    if (from > 0) more("Show what comes before", Math.max(0, from - 10 * EXCERPT), to);
    d3.pairs(cuts).forEach(([start, end], at) => drawStretch(text.slice(start, end), covering[at], covering[at + 1]));
    if (to < text.length) more(`Show more (${count(text.length - to)} characters are left)`, from, to + 10 * EXCERPT);
  }

  /** A category comes after its ancestors, so the last is the most specific. */
  function leadingCredit(covering) {
    return creditsOf(covering).findLast((credit) => ticked.has(credit.column));
  }

  function drawStretch(written, covering, next) {
    const parent = covering.some((stretch) => !stretch.credits) ? paragraph.append("strong") : paragraph;
    const leading = leadingCredit(covering);
    if (!leading) return parent.node().append(written);
    const mark = parent.append("mark").text(written);
    mark.classed("negated", leading.negator != null).style("background", categories.get(leading.column).colour);
    if (leading.weight !== 1 && leadingCredit(next) !== leading)
      mark.attr("data-weight", +leading.weight.toPrecision(4));
    const names = (own) => own.map((credit) => categories.get(credit.column).name).join(", ");
    onHover(mark, () => d3.groups(creditsOf(covering), cause).map(([entry, own]) => `${entry}: ${names(own)}`));
  }
}

function creditsOf(stretches) {
  return stretches.flatMap((stretch) => stretch.credits ?? []).sort((a, b) => a.column - b.column);
}

function cause({ entry, weight, negator }) {
  return `${entry}, weight ${weight}${negator == null ? "" : `, negated by ${negator}`}`;
}

/** Where a text has what was typed. Dropping accents changes a text's length, so each character's place is kept. */
function occurrences(text, typed) {
  const places = [];
  let folded = "";
  let offset = 0;
  for (const character of text) {
    folded += searchable(character);
    while (places.length < folded.length) places.push(offset);
    offset += character.length;
  }
  const found = [];
  for (let at = folded.indexOf(typed); at >= 0; at = folded.indexOf(typed, at + typed.length)) {
    found.push({ start: places[at], end: places[at + typed.length] ?? text.length });
  }
  return found;
}
