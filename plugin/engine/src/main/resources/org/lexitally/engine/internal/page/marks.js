// Draws the marks in a ChartTable's cells, and their axis. Places are percentages, so a plot fits any width.

/* global colour, marker */
/* exported drawAxis, drawMark */

const shareOf = ({ min, max }) => d3.scaleLinear([min, max], [0, 100]).clamp(true);
const shade = (band) => d3.interpolateRgb("white", "#0072b2")(0.14 * band.depth);

/** Into a column's heading. The style shows one of two sets of ticks, by the room that there is. */
function drawAxis({ axis }) {
  const heading = d3.select(this);
  const x = shareOf(axis);
  const named = d3.rollup(
    axis.bands,
    ([first]) => first,
    (band) => band.name,
  );
  const bands = d3.sort(named.values(), (band) => band.depth);
  const key = heading.append("div").attr("class", "bands").selectAll("span").data(bands).join("span");
  key.style("--shade", shade).text((band) => band.name);
  const svg = heading.append("div").attr("class", "axis").append("svg");
  for (const [name, number] of Object.entries({ few: 3, many: 8 })) {
    const ticks = svg.append("g").attr("class", name).selectAll("svg").data(x.ticks(number)).join("svg");
    ticks.attr("x", (value) => `${x(value)}%`).attr("y", "100%");
    ticks.append("path").attr("d", "M0,0v-4");
    ticks.append("text").attr("y", -6).text(x.tickFormat(number));
  }
}

/** Into a cell: a mark on its column's axis, or on a scale of its own. Beyond the scale, it is an arrowhead at the end. */
function drawMark({ mark, value, text, column }) {
  const scale = mark.scale ?? column.axis;
  const x = shareOf(scale);
  const at = (number) => `${x(+number)}%`;
  const svg = d3.select(this).append("svg").attr("role", "img").attr("aria-label", text);
  for (const band of scale.bands) {
    const area = svg.append("rect").attr("height", "100%").attr("fill", shade(band));
    area.attr("x", at(band.from)).attr("width", `${x(+band.to) - x(+band.from)}%`);
  }
  for (const rule of scale.rules.filter((one) => one > scale.min && one < scale.max)) {
    svg.append("line").attr("class", "rule").attr("x1", at(rule)).attr("x2", at(rule)).attr("y2", "100%");
  }
  for (const span of mark.spans.filter(({ from, to }) => !Number.isNaN(+from) && !Number.isNaN(+to))) {
    const line = svg.append("line").attr("stroke", colour(span.colour)).attr("stroke-width", span.thickness);
    line.attr("x1", at(span.from)).attr("x2", at(span.to)).attr("y1", "50%").attr("y2", "50%");
  }
  if (mark.marker < 0 || Number.isNaN(+value)) return;
  if (mark.scale) {
    const ends = svg.classed("ends", true).selectAll("text").data([scale.min, scale.max]).join("text");
    ends
      .attr("x", (_, end) => `${100 * end}%`)
      .attr("dx", (_, end) => 16 * end - 8)
      .attr("y", "50%");
    ends.attr("text-anchor", (_, end) => (end ? "start" : "end")).text(d3.format(".3~r"));
  }
  const beyond = +value > scale.max ? 1 : +value < scale.min ? -1 : 0;
  const point = svg.append("svg").attr("x", at(value)).attr("y", "50%").append("path");
  point.attr("class", beyond ? "marker beyond" : "marker").attr("fill", colour(mark.colour));
  point.attr("d", beyond ? `M0,-5v10l${11 * beyond},-5z` : marker(mark.marker, 56));
}
