package org.lexitally.engine.internal.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.BiConsumer;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.internal.chartpart.Annotation;

/** Marks that no series can make, such as bands, regions and the labels of rows, placed by the chart's axes. */
public final class Layer extends Annotation {
    private final BiConsumer<Graphics2D, Layer> painter;

    private Layer(BiConsumer<Graphics2D, Layer> painter) {
        super(false);
        this.painter = painter;
    }

    public static Layer over(BiConsumer<Graphics2D, Layer> painter) {
        return new Layer(painter);
    }

    /** Paints the painter's marks, and then the chart on top of them. A chart knows its axes only once it was painted. */
    public static void paintUnder(
            XYChart chart, Graphics2D graphics, int width, int height, BiConsumer<Graphics2D, Layer> painter) {
        var axes = new Layer((unused, at) -> {});
        chart.addAnnotation(axes);
        Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
        nowhere.setRenderingHints(graphics.getRenderingHints());
        nowhere.setTransform(graphics.getTransform());
        chart.paint(nowhere, width, height);
        nowhere.dispose();
        var own = (Graphics2D) graphics.create();
        painter.accept(own, axes);
        own.dispose();
        chart.paint(graphics, width, height);
    }

    @Override
    public void paint(Graphics2D graphics) {
        var own = (Graphics2D) graphics.create();
        painter.accept(own, this);
        own.dispose();
    }

    public int x(double value) {
        return getXAxisScreenValue(value);
    }

    public int y(double value) {
        return getYAxisScreenValue(value);
    }

    public int left() {
        return getXAxisScreenValueForMin();
    }

    public int right() {
        return getXAxisScreenValueForMax();
    }

    public int top() {
        return getYAxisScreenValueForMin();
    }

    public int bottom() {
        return getYAxisScreenValueForMax();
    }
}
