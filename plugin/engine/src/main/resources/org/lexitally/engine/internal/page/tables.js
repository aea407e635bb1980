// Draws a ChartTable: a table to sort, filter and page through, whose heading stays in sight.

/* global browse, colour, drawAxis, drawMark, onHover, shareFromRight */
/* exported drawTable, readTable */

const ROWS_ON_A_PAGE = 100;
const LONGEST_MENU = 40;

/** A text with more characters may be wrapped. */
const LONGEST_UNWRAPPED = 14;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function drawTable(parent, chart) {
  const { rows } = chart;
  const columns = chart.columns.map((column, at) => ({
    ...column,
    at,
    isNumeric: rows.some((row) => row[at].value != null),
    hasMarks: rows.some((row) => row[at].mark),
    textOf: (row) => row[at].text,
  }));
  const names = columns.filter((column) => column.at === 0 || !column.isNumeric);
  const sorted = [...rows];
  const { list, refresh } = browse(parent, sorted, {
    size: ROWS_ON_A_PAGE,
    textOf: (row) => names.map((column) => column.textOf(row)).join("\n"),
    facets: names.filter(hasFewValues),
    show: showRows,
  });
  const table = list.append("table").style("--plots", columns.filter((column) => column.hasMarks).length);
  const headings = table.append("thead").append("tr").selectAll("th").data(columns).join("th").attr("scope", "col");
  const body = table.append("tbody");
  headings.attr("class", (column) => (column.hasMarks ? "marks" : column.isNumeric ? "number" : null));
  const buttons = headings.filter((column) => column.name).append("button");
  buttons
    .attr("title", "Sort")
    .on("click", (_, column) => sort(column))
    .call(write, (column) => column.name);
  headings.filter((column) => column.axis).each(drawAxis);
  refresh();

  function hasFewValues(column) {
    const values = new Set(rows.map(column.textOf)).size;
    return values > 1 && values <= Math.min(LONGEST_MENU, rows.length / 2);
  }

  /** Each click goes on: ascending, descending, as at first. Missing values come last either way. */
  function sort({ at, isNumeric }) {
    const before = headings.nodes()[at].getAttribute("aria-sort");
    const order = { null: "ascending", ascending: "descending", descending: null }[before];
    const sign = order === "ascending" ? 1 : -1;
    const missing = (row) => Number.isNaN(Number(row[at].value ?? NaN));
    const compare = isNumeric
      ? (a, b) => missing(a) - missing(b) || sign * (a[at].value - b[at].value) || 0
      : (a, b) => sign * byName(a[at].text, b[at].text);
    headings.attr("aria-sort", (other) => (other.at === at ? order : null));
    rows.forEach((row, index) => (sorted[index] = row));
    if (order) sorted.sort(compare);
    refresh();
  }

  function showRows(shown) {
    const lines = body.text(null).selectAll("tr").data(shown).join("tr");
    const cells = lines
      .selectAll("td")
      .data((row) => row.map((cell, at) => ({ ...cell, row, column: columns[at] })))
      .join("td");
    cells.attr("class", (cell) => (cell.mark ? "marks" : cell.value == null ? null : "number"));
    cells.style("background", (cell) => (cell.fill == null ? null : colour(cell.fill)));
    cells
      .filter((cell) => !cell.mark)
      .append("div")
      .call(write, (cell) => cell.text);
    cells.filter((cell) => cell.mark).each(drawMark);
    onHover(
      cells.filter((cell) => cell.mark || cell.fill != null),
      ({ row, column, text }) => [
        names.map((name) => name.textOf(row)).join(", "),
        [column.name, text].filter(Boolean).join(": "),
      ],
    );
  }
}

/** Mixed scripts run from the left, as the page does, or a difference "A − B" would seem to be "B − A". */
function write(selection, textOf) {
  selection.text(textOf).attr("dir", (datum) => (shareFromRight(textOf(datum)) === 1 ? "rtl" : "ltr"));
  selection.classed("long", (datum) => textOf(datum).length > LONGEST_UNWRAPPED);
}

/** A table of texts, as HtmlPage writes it. A column is numeric if each of its cells begins with a number or has none. */
function readTable(element) {
  const [names, ...rows] = [...element.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
  const leading = (text) =>
    /^(?:< )?(-?[\d,]*\.?\d+(?:e[-+]?\d+)?)(?:$|%| [[(]| of )/i.exec(text)?.[1].replaceAll(",", "");
  const numeric = names.map((_, at) => {
    const filled = rows.map((row) => row[at]).filter((text) => !/^(|–|missing)$/.test(text));
    return filled.length > 0 && filled.every(leading);
  });
  const value = (text) => Number(leading(text)) - (text.startsWith("<") ? 1e-9 : 0);
  return {
    columns: names.map((name) => ({ name })),
    rows: rows.map((row) => row.map((text, at) => ({ text, value: numeric[at] ? value(text) : null }))),
  };
}
