package org.knime.node.parameters.array;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface ArrayWidget {
    String addButtonText() default "";

    String elementTitle() default "";
}
