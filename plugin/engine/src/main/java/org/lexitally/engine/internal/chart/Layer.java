package org.lexitally.engine.internal.chart;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.util.function.BiConsumer;
import org.knowm.xchart.internal.chartpart.Annotation;

/** Marks that no series can make, such as bands, regions and the labels of rows, placed by the chart's axes. */
public final class Layer extends Annotation {
    private final AlphaComposite composite;
    private final BiConsumer<Graphics2D, Layer> painter;

    private Layer(AlphaComposite composite, BiConsumer<Graphics2D, Layer> painter) {
        super(false);
        this.composite = composite;
        this.painter = painter;
    }

    public static Layer over(BiConsumer<Graphics2D, Layer> painter) {
        return new Layer(AlphaComposite.SrcOver, painter);
    }

    /** Each mark goes under all that has been drawn, earlier marks of this layer too. */
    public static Layer under(BiConsumer<Graphics2D, Layer> painter) {
        return new Layer(AlphaComposite.DstOver, painter);
    }

    @Override
    public void paint(Graphics2D graphics) {
        var own = (Graphics2D) graphics.create();
        own.setComposite(composite);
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
