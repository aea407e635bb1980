package org.lexitally.engine.internal.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;

class DrawingTest {
    @Test
    void aLayerGoesUnderTheSeriesAndWhiteUnderAll() throws IOException {
        Plot plot = Drawing.plot("Title", "", 200, 200, DrawingTest::pointOnRegion, Assertions::fail);

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(plot.png()));

        assertEquals(400, image.getWidth());
        assertEquals(Palette.BLUE.getRGB(), image.getRGB(200, 264));
        assertEquals(Palette.ORANGE.getRGB(), image.getRGB(100, 264));
        assertEquals(Color.WHITE.getRGB(), image.getRGB(300, 264));
    }

    private static void pointOnRegion(Graphics2D graphics) {
        var chart = Drawing.chart();
        chart.getStyler().setLegendVisible(false).setMarkerSize(30);
        chart.getStyler().setAxisTicksVisible(false).setXAxisMin(-1.0).setXAxisMax(1.0);
        chart.getStyler().setYAxisMin(-1.0).setYAxisMax(1.0);
        chart.addSeries("point", new double[] {0}, new double[] {0}).setMarkerColor(Palette.BLUE);
        chart.addAnnotation(Layer.under((under, at) -> {
            under.setColor(Palette.ORANGE);
            under.fillRect(at.left(), at.top(), at.x(0.2) - at.left(), at.bottom() - at.top());
        }));
        chart.paint(graphics, 200, 200);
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
        page.plot(new Plot(markup, markup, 1, new byte[0]));

        assertFalse(page.html().contains("<script"));
        assertTrue(page.html().contains("<td>&quot;&gt;&lt;script&gt;&amp;</td>"));
    }
}
