package org.knime.core.node.context.url;

import java.net.URL;

public interface URLConfiguration {
    URL getUrl();
}
