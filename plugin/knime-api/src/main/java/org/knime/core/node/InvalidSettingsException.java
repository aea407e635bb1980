package org.knime.core.node;

public class InvalidSettingsException extends Exception {
    public InvalidSettingsException(String message, Throwable cause) {}
}
