package org.lexitally.engine;

import java.util.ResourceBundle;

/** The product's version, for a paper's methods section. */
public final class Version {
    public static final String CURRENT =
            ResourceBundle.getBundle("org.lexitally.engine.version").getString("version");

    private Version() {}
}
