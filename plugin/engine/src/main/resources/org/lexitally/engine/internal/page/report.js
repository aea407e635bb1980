// Brings the tables and plots of an HtmlPage to life.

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
