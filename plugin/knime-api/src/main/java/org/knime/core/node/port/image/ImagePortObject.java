package org.knime.core.node.port.image;

import org.knime.core.data.image.ImageContent;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;

public class ImagePortObject implements PortObject {
    public static final PortType TYPE = null;

    public ImagePortObject(ImageContent content, ImagePortObjectSpec spec) {}
}
