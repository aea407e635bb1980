package org.lexitally.nodes.bridge;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataCellFactory;
import org.knime.core.data.DataType;
import org.knime.core.data.DataTypeRegistry;
import org.knime.core.data.image.ImageContent;
import org.knime.core.data.image.ImageValue;
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.image.ImagePortObjectSpec;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Plot;

/** Makes image ports of plots. SVG is an extension of KNIME, so its type is looked up, and the nodes load without it. */
final class Images {
    private static final String SVG_CELL = "org.knime.base.data.xml.SvgCell";

    private Images() {}

    static ImagePortObjectSpec spec(Plot.Format format) {
        return new ImagePortObjectSpec(format == Plot.Format.SVG ? svgType() : PNGImageContent.TYPE);
    }

    static ImagePortObject port(Plot plot, Plot.Format format) {
        return new ImagePortObject(
                format == Plot.Format.SVG ? svg(plot) : new PNGImageContent(plot.png()), spec(format));
    }

    private static ImageContent svg(Plot plot) {
        var factory = (DataCellFactory.FromComplexString)
                svgType().getCellFactory(null).orElseThrow();
        DataCell cell = factory.createCell(plot.svg());
        return ((ImageValue) cell).getImageContent();
    }

    private static DataType svgType() {
        return DataType.getType(DataTypeRegistry.getInstance()
                .getCellClass(SVG_CELL)
                .orElseThrow(() -> new InputException(
                        "This KNIME cannot hold SVG images. Install the extension KNIME SVG Support, or choose PNG.",
                        Plot.FORMAT)));
    }
}
