package org.knime.core.webui.node.dialog.defaultdialog.internal.file;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface FolderSelectionWidget {}
