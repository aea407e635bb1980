package org.knime.core.webui.node.dialog.defaultdialog.util.updates;

public final class StateComputationFailureException extends Exception {}
