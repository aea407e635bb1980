package org.knime.core.node;

public class CanceledExecutionException extends Exception {}
