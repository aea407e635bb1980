package org.lexitally.engine.plot;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.util.function.BiConsumer;
import org.knowm.xchart.internal.chartpart.Annotation;

/** Marks that no series can make, such as bands, regions and the labels of rows, placed by the chart's axes. */
final class Layer extends Annotation {
    private final AlphaComposite composite;
    private final BiConsumer<Graphics2D, Layer> painter;

    private Layer(AlphaComposite composite, BiConsumer<Graphics2D, Layer> painter) {
        super(false);
        this.composite = composite;
        this.painter = painter;
    }

    static Layer over(BiConsumer<Graphics2D, Layer> painter) {
        return new Layer(AlphaComposite.SrcOver, painter);
    }

    /** Each mark goes under all that has been drawn, earlier marks of this layer too. */
    static Layer under(BiConsumer<Graphics2D, Layer> painter) {
        return new Layer(AlphaComposite.DstOver, painter);
    }

    @Override
    public void paint(Graphics2D graphics) {
        var own = (Graphics2D) graphics.create();
        own.setComposite(composite);
        painter.accept(own, this);
        own.dispose();
    }

    int x(double value) {
        return getXAxisScreenValue(value);
    }

    int y(double value) {
        return getYAxisScreenValue(value);
    }

    int left() {
        return getXAxisScreenValueForMin();
    }

    int right() {
        return getXAxisScreenValueForMax();
    }

    int top() {
        return getYAxisScreenValueForMin();
    }

    int bottom() {
        return getYAxisScreenValueForMax();
    }
}
