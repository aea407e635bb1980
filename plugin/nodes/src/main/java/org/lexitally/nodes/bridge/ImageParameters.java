package org.lexitally.nodes.bridge;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The setting of every node that has an image port. */
public final class ImageParameters implements Parameters {
    enum FormatChoice {
        @Label(value = "PNG", description = "A picture of fixed size, for slides and drafts.")
        PNG,
        @Label(value = "SVG", description = "A drawing that is sharp at any size and can be edited, for journals.")
        SVG
    }

    @Widget(
            title = "Image format",
            description =
                    "What the image port gives. Save it with Image Writer (Port), under a name that ends in .png or .svg.")
    @ValueSwitchWidget
    FormatChoice format = FormatChoice.PNG;
}
