// Draws a ChartTable: a table to sort, filter and page through, whose heading stays in sight.

const ROWS_ON_A_PAGE = 100;
const ROW_HEIGHT = 22;
const AXIS_WIDTH = 460;
const OWN_SCALE_WIDTH = 320;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function drawTable(parent, { columns, rows }) {
  const sorted = [...rows];
  const refresh = browse(parent, sorted, ROWS_ON_A_PAGE, words, showRows);
  const table = parent.append("table");
  const headings = table.append("thead").append("tr").selectAll("th").data(columns).join("th").attr("scope", "col");
  const body = table.append("tbody");
  headings.classed("number", (_, column) => isNumeric(column) && !rows.some((row) => row[column].mark));
  headings.append("button").attr("title", "Sort").text((column) => column.name).on("click", (_, column) => sort(column));
  headings.filter((column) => column.axis).each(drawAxis);
  refresh();

  function isNumeric(column) {
    return rows.some((row) => row[column].value != null);
  }

  /** A filter looks at the names and words, and not at the numbers. */
  function words(row) {
    return row.filter((cell, column) => column === 0 || cell.value == null).map((cell) => cell.text).join(" ");
  }

  /** Each click goes on: ascending, descending, as at first. Missing values come last either way. */
  function sort(heading) {
    const column = columns.indexOf(heading);
    const before = headings.nodes()[column].getAttribute("aria-sort");
    const order = { null: "ascending", ascending: "descending", descending: null }[before];
    const sign = order === "ascending" ? 1 : -1;
    const missing = (row) => Number.isNaN(Number(row[column].value ?? NaN));
    const compare = isNumeric(column)
      ? (a, b) => missing(a) - missing(b) || sign * (a[column].value - b[column].value) || 0
      : (a, b) => sign * byName(a[column].text, b[column].text);
    headings.attr("aria-sort", (other) => (other === heading ? order : null));
    rows.forEach((row, at) => (sorted[at] = row));
    if (order) sorted.sort(compare);
    refresh();
  }

  function showRows(shown) {
    body.text(null);
    const lines = body.selectAll("tr").data(shown).join("tr");
    const cells = lines.selectAll("td").data((row) => row.map((cell, at) => ({ ...cell, row, column: columns[at] }))).join("td");
    cells.style("background", (cell) => (cell.fill == null ? null : colour(cell.fill)));
    cells.filter((cell) => !cell.mark).classed("number", (cell) => cell.value != null).append("bdi").text((cell) => cell.text);
    cells.filter((cell) => cell.mark).classed("marks", true).each(drawMark);
    onHover(cells.filter((cell) => cell.mark || cell.fill != null), (cell) => [
      cell.row.filter((other) => other.value == null).map((other) => other.text).join(", "),
      [cell.column.name, cell.text].filter(Boolean).join(": "),
    ]);
  }
}

const along = (scale, width, margin) => d3.scaleLinear([scale.min, scale.max], [margin, width - margin]).clamp(true);
const alongAxis = (axis) => along(axis, AXIS_WIDTH, 14);

/** The bands and the dashed lines of an axis. Returns the bands. */
function drawBackdrop(svg, axis, height) {
  const x = alongAxis(axis);
  const bands = svg.selectAll(null).data(axis.bands).join("rect").attr("height", height);
  bands.attr("x", (band) => x(+band.from)).attr("width", (band) => x(+band.to) - x(+band.from));
  bands.attr("fill", (band) => d3.interpolateRgb("white", "#0072b2")(0.14 * band.depth));
  svg.selectAll(null).data(axis.rules.filter((rule) => rule > axis.min && rule < axis.max)).join("path")
    .attr("class", "rule").attr("d", (rule) => `M${x(rule)},0v${height}`);
  return bands;
}

function drawAxis({ axis }) {
  const x = alongAxis(axis);
  const heading = d3.select(this).classed("marks", true);
  const svg = heading.append("svg").attr("width", AXIS_WIDTH).attr("height", 20);
  svg.append("g").attr("transform", "translate(0,19)").call(d3.axisTop(x).ticks(8).tickSizeOuter(0));
  if (axis.bands.length) {
    const key = heading.append("div").attr("class", "bands").style("width", `${AXIS_WIDTH}px`);
    drawBackdrop(key.append("svg").attr("width", AXIS_WIDTH).attr("height", 18), axis, 18);
    const names = key.selectAll(null).data(axis.bands).join("span").text((band) => band.name);
    names.style("left", (band) => `${x(+band.from)}px`).style("width", (band) => `${x(+band.to) - x(+band.from)}px`);
    onHover(names, (band) => [band.name]);
  }
}

/** A mark on its column's axis, or on a scale of its own. What lies beyond the scale is an arrowhead at its end. */
function drawMark({ mark, value, text, column }) {
  const scale = mark.scale ?? column.axis;
  const hasEnds = mark.scale && mark.marker >= 0;
  const width = mark.scale ? OWN_SCALE_WIDTH : AXIS_WIDTH;
  const x = mark.scale ? along(scale, width, hasEnds ? 50 : 4) : alongAxis(scale);
  const svg = d3.select(this).append("svg").attr("width", width).attr("height", ROW_HEIGHT);
  const middle = ROW_HEIGHT / 2;
  svg.attr("role", "img").attr("aria-label", text);
  if (!mark.scale) drawBackdrop(svg, scale, ROW_HEIGHT);
  if (hasEnds) {
    const end = (at, shift, anchor) =>
      svg.append("text").attr("class", "end").attr("x", shift).attr("y", middle + 4).attr("text-anchor", anchor).text(d3.format(".3~r")(at));
    end(scale.min, 42, "end");
    end(scale.max, width - 42, "start");
  }
  svg.selectAll(null).data(mark.spans.filter((span) => !Number.isNaN(+span.from) && !Number.isNaN(+span.to))).join("path")
    .attr("d", (span) => `M${x(+span.from)},${middle}H${x(+span.to)}`)
    .attr("stroke", (span) => colour(span.colour)).attr("stroke-width", (span) => span.thickness);
  if (mark.marker >= 0 && !Number.isNaN(+value)) {
    const beyond = +value > scale.max ? 1 : +value < scale.min ? -1 : 0;
    svg.append("path").attr("class", beyond ? "marker beyond" : "marker").attr("fill", colour(mark.colour))
      .attr("transform", `translate(${x(+value)},${middle})`)
      .attr("d", beyond ? `M0,-5v10l${11 * beyond},-5z` : marker(mark.marker, 56));
  }
}

/** A table of texts, as HtmlPage writes it. A column is numeric if each of its cells begins with a number or has none. */
function readTable(element) {
  const [names, ...rows] = [...element.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
  const leading = (text) => /^(?:< )?(-?[\d,]*\.?\d+)(?:$|%| [[(]| of )/.exec(text)?.[1].replaceAll(",", "");
  const numeric = names.map((_, column) =>
    rows.some((row) => leading(row[column])) && rows.every((row) => leading(row[column]) || /^(|missing)$/.test(row[column])));
  const value = (text) => Number(leading(text)) - (text.startsWith("<") ? 1e-9 : 0);
  return {
    columns: names.map((name) => ({ name })),
    rows: rows.map((row) => row.map((text, column) => ({ text, value: numeric[column] ? value(text) : null }))),
  };
}
