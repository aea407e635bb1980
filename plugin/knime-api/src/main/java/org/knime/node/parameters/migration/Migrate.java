package org.knime.node.parameters.migration;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface Migrate {
    boolean loadDefaultIfAbsent() default false;
}
