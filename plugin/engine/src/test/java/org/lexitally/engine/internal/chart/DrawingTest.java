package org.lexitally.engine.internal.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.w3c.dom.Document;

class DrawingTest {
    @Test
    void aLayerGoesUnderTheSeriesAndWhiteUnderAll() throws IOException {
        Plot plot = plot("Title");

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(plot.png()));

        assertEquals(400, image.getWidth());
        assertEquals(Palette.BLUE.getRGB(), image.getRGB(200, 264));
        assertEquals(Palette.ORANGE.getRGB(), image.getRGB(100, 264));
        assertEquals(Color.WHITE.getRGB(), image.getRGB(300, 264));
    }

    private static Plot plot(String title) {
        return new Figure(
                title,
                title,
                () -> new ChartPanel.All(List.of()),
                new Figure.Image("", 200, 200, DrawingTest::pointOnRegion));
    }

    private static void pointOnRegion(Graphics2D graphics) {
        var chart = Drawing.chart();
        chart.getStyler().setLegendVisible(false).setMarkerSize(30);
        chart.getStyler().setAxisTicksVisible(false).setXAxisMin(-1.0).setXAxisMax(1.0);
        chart.getStyler().setYAxisMin(-1.0).setYAxisMax(1.0);
        chart.addSeries("point", new double[] {0}, new double[] {0}).setMarkerColor(Palette.BLUE);
        Layer.paintUnder(chart, graphics, 200, 200, (under, at) -> {
            under.setColor(Palette.ORANGE);
            under.fillRect(at.left(), at.top(), at.x(0.2) - at.left(), at.bottom() - at.top());
        });
    }

    @Test
    void anSvgHasTheLayerBeforeTheSeriesAndItsTitleAsText() throws Exception {
        String title = "</text><script>情绪 😀 &";
        String svg = plot(title + "\u0001").svg();

        Document drawing = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
        assertEquals("0 0 200 232", drawing.getDocumentElement().getAttribute("viewBox"));
        assertEquals(
                title,
                drawing.getElementsByTagName("text").item(0).getTextContent().strip());
        assertEquals(0, drawing.getElementsByTagName("image").getLength());
        assertTrue(svg.indexOf(rgb(Palette.ORANGE)) > 0);
        assertTrue(svg.indexOf(rgb(Palette.ORANGE)) < svg.indexOf(rgb(Palette.BLUE)));
    }

    private static String rgb(Color colour) {
        return "rgb(" + colour.getRed() + "," + colour.getGreen() + "," + colour.getBlue() + ")";
    }

    @Test
    void aLongLabelKeepsBothEndsAndWholeCharacters() {
        assertEquals("a b", Drawing.label("a\r\n\tb"));
        assertEquals("😀".repeat(12) + "…" + "😀".repeat(22) + "z", Drawing.label("😀".repeat(50) + "z"));
    }

    @Test
    void whatAPageIsGivenStaysText() {
        String markup = "\"><script>&";
        var page = new HtmlPage(markup);
        page.heading(1, markup);
        page.paragraph(markup);
        page.table(List.of(List.of(markup), List.of(markup)));
        page.plot(plot(markup));

        assertFalse(page.body().contains("<script>"));
        assertTrue(page.html().contains("<td>&quot;&gt;&lt;script&gt;&amp;</td>"));
    }
}
