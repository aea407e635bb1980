package org.lexitally.engine.internal.chart;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;

/** Records a drawing as SVG, with Batik. Labels stay text, apart from those of the axes, which XChart draws as outlines. */
final class Svg {
    private Svg() {}

    static String of(int width, int height, Consumer<Graphics2D> painter) {
        try {
            var context = SVGGeneratorContext.createDefault(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            context.setComment(null);
            var graphics = new SVGGraphics2D(context, false);
            graphics.setSVGCanvasSize(new Dimension(width, height));
            painter.accept(graphics);
            Element root = graphics.getRoot();
            root.setAttribute("viewBox", "0 0 " + width + " " + height);
            var text = new StringWriter();
            graphics.stream(root, text, false, false);
            // The document type names a DTD on the web, which some editors would fetch.
            String svg = text.toString();
            return svg.substring(svg.indexOf("<svg"));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("Java's own XML parser has no settings to refuse", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
