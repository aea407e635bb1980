package org.knime.node.parameters.widget.choices;

public final class StringChoice {
    public StringChoice(String id, String text) {}

    public native String id();
}
