// Turns the tables and the plots' data of an HtmlPage into what can be explored.

/* global drawPanels, drawTable, readTable */

for (const table of document.querySelectorAll("table")) {
  const place = d3.create("div").attr("class", "table");
  table.replaceWith(place.node());
  drawTable(place, readTable(table));
}

for (const data of document.querySelectorAll("script.plot")) {
  const { title, chart } = JSON.parse(data.textContent);
  const place = d3.select(data.parentNode);
  place.insert("h3", "figcaption").text(title);
  if (chart.panels) drawPanels(place, chart.panels);
  else drawTable(place, chart);
}

// A long table would hide that anything follows it.
const [, ...later] = document.querySelectorAll("h1, h2, figure h3");
if (later.length > 0) {
  const contents = d3.select("body").insert("div", ":first-child").attr("class", "bar contents").text("Go to:");
  const links = contents.selectAll("button").data(later).join("button");
  links.text((heading) => heading.textContent);
  links.on("click", (_, heading) => scrollBy(0, heading.getBoundingClientRect().top));
}
