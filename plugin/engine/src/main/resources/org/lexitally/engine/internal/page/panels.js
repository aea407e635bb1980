// Draws ChartPanels: points and lines on two axes, with a key whose entries can be switched off.

/* global browse, colour, count, marker, onHover */
/* exported drawPanels */

const PANELS_ON_A_PAGE = 12;
const MARGIN = { top: 8, right: 12, bottom: 42, left: 54 };
const figure = (value) =>
  d3
    .format(Math.abs(value) < 0.1 ? ".2~r" : ",.2~f")(value)
    .replace("−", "-");

function drawPanels(parent, panels) {
  const hidden = new Set();
  const size = panels.length === 1 ? [680, 460] : [400, 340];
  let shown = [];
  const { list, refresh } = browse(parent, panels, {
    size: PANELS_ON_A_PAGE,
    textOf: (panel) => panel.title,
    show: (some) => {
      shown = some;
      draw();
    },
  });
  const key = list.append("div").attr("class", "key");
  const grid = list.append("div").attr("class", "panels");
  refresh();

  function draw() {
    const all = d3.rollup(
      shown.flatMap((panel) => panel.series),
      ([first]) => first,
      (series) => series.name,
    );
    key
      .selectAll("label")
      .data(all.values(), (series) => series.name)
      .join((enter) => {
        const entry = enter.append("label");
        entry
          .append("input")
          .attr("type", "checkbox")
          .property("checked", (series) => !hidden.has(series.name))
          .on("change", (_, { name }) => {
            if (!hidden.delete(name)) hidden.add(name);
            draw();
          });
        entry
          .append("svg")
          .attr("width", 28)
          .attr("height", 14)
          .each(function (series) {
            const sample =
              series.marker < 0
                ? [
                    [0, 7],
                    [28, 7],
                  ]
                : [[14, 7]];
            drawSeries(d3.select(this), { ...series, points: sample }, Number, Number, 56);
          });
        entry.append("bdi").text((series) => series.name);
        return entry;
      });
    grid
      .text(null)
      .selectAll("section")
      .data(shown)
      .join("section")
      .style("width", `${size[0]}px`)
      .each(function (panel) {
        drawPanel(
          d3.select(this),
          panel,
          panel.series.filter((series) => !hidden.has(series.name)),
          size,
        );
      });
  }
}

function drawPanel(section, panel, series, [width, height]) {
  if (panel.title) section.append("h4").append("bdi").text(panel.title);
  section.selectAll("p").data(panel.notes).join("p").text(String);
  const svg = section.append("svg").attr("viewBox", [0, 0, width, height]);
  const [innerWidth, innerHeight] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
  const x = d3.scaleLinear([panel.x.min, panel.x.max], [0, innerWidth]);
  const y = d3.scaleLinear([panel.y.min, panel.y.max], [innerHeight, 0]);
  const frame = svg.append("g").attr("transform", `translate(${MARGIN.left},${MARGIN.top})`);
  const across = d3.axisBottom(x).ticks(6).tickSizeOuter(0);
  if (panel.x.counts) across.tickValues(x.ticks(6).filter(Number.isInteger)).tickFormat(count);
  frame.append("g").attr("transform", `translate(0,${innerHeight})`).call(across);
  frame.append("g").call(d3.axisLeft(y).ticks(6).tickSizeOuter(0));
  frame
    .append("text")
    .attr("class", "title")
    .attr("x", innerWidth / 2)
    .attr("y", innerHeight + 36)
    .text(panel.x.title);
  frame
    .append("text")
    .attr("class", "title")
    .attr("transform", `translate(-42,${innerHeight / 2}) rotate(-90)`)
    .text(panel.y.title);

  // An inner SVG clips what it holds. It leaves room for a marker on the edge.
  const room = { x: -5, y: -5, width: innerWidth + 10, height: innerHeight + 5 };
  const area = frame.insert("svg", "g").attr("class", "area").attr("viewBox", Object.values(room));
  const back = area.append("rect").attr("fill", "white");
  Object.entries(room).forEach(([name, value]) => [area, back].forEach((one) => one.attr(name, value)));
  area
    .selectAll(null)
    .data(panel.areas)
    .join("polygon")
    .attr("fill", (one) => colour(one.colour))
    .attr("shape-rendering", (one) => (one.colour >>> 24 === 255 ? "crispEdges" : null))
    .attr("points", (one) => one.corners.map((corner) => [x(corner[0]), y(corner[1])]).join(" "));
  const points = series.flatMap((own) => own.points.filter(isKnown).map((point) => ({ own, point })));
  series.forEach((own) => drawSeries(area, own, x, y, points.length > 500 ? 22 : 56));
  area
    .selectAll(null)
    .data(panel.labels)
    .join("text")
    .attr("class", "label")
    .text((label) => label.text)
    .attr("x", (label) => x(label.x))
    .attr("y", (label) => Math.max(16, y(label.y)))
    .attr(
      "text-anchor",
      (label) => ["start", "middle", "middle", "middle", "end"][Math.floor((4.99 * x(label.x)) / innerWidth)],
    );

  const near = d3.quadtree(
    points,
    ({ point }) => x(point[0]),
    ({ point }) => y(point[1]),
  );
  onHover(area, (_, event) => {
    const found = near.find(...d3.pointer(event, frame.node()), 24);
    if (!found) return null;
    const [at, value, lower, upper] = found.point;
    const limits = Number.isFinite(lower) ? ` [${figure(lower)}, ${figure(upper)}]` : "";
    return [
      found.own.name,
      `${panel.x.title}: ${panel.x.counts ? Math.round(at) : figure(at)}`,
      `${panel.y.title}: ${figure(value)}${limits}`,
    ];
  });
}

const isKnown = (point) => Number.isFinite(point[1]);

function drawSeries(svg, series, x, y, markerArea) {
  const group = svg.append("g").attr("class", "series").attr("color", colour(series.colour));
  const known = series.points.filter(isKnown);
  if (series.line !== "NONE") {
    const line = d3
      .line(
        (point) => x(point[0]),
        (point) => y(point[1]),
      )
      .defined(isKnown);
    group.append("path").attr("class", series.line.toLowerCase()).attr("d", line(series.points));
  }
  group
    .selectAll(null)
    .data(known.filter((point) => Number.isFinite(point[2])))
    .join("path")
    .attr("stroke", "currentColor")
    .attr("d", (point) => `M${x(point[0])},${y(point[2])}V${y(point[3])}`);
  if (series.marker >= 0) {
    group
      .selectAll(null)
      .data(known)
      .join("path")
      .attr("class", "marker")
      .attr("fill", "currentColor")
      .attr("d", marker(series.marker, markerArea))
      .attr("transform", (point) => `translate(${x(point[0])},${y(point[1])})`);
  }
}
