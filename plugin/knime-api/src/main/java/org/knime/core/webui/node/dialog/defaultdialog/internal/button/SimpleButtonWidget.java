package org.knime.core.webui.node.dialog.defaultdialog.internal.button;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.knime.node.parameters.updates.ButtonReference;

@Retention(RetentionPolicy.RUNTIME)
public @interface SimpleButtonWidget {
    Class<? extends ButtonReference> ref();
}
