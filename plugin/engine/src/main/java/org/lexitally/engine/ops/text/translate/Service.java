package org.lexitally.engine.ops.text.translate;

/** A translation service. The constants' names are part of the cache's keys. */
public enum Service {
    /** The default, with which nothing runs: texts go only where the user has chosen. */
    NONE("", ""),
    GOOGLE("Google Cloud Translation", "https://translation.googleapis.com"),
    DEEPL("DeepL", "https://api.deepl.com"),
    LIBRETRANSLATE("LibreTranslate", "http://localhost:5000"),
    APERTIUM("Apertium", "http://localhost:2737");

    private final String label;
    final String usualAddress;

    Service(String label, String usualAddress) {
        this.label = label;
        this.usualAddress = usualAddress;
    }

    public String label() {
        return label;
    }

    public boolean needsKey() {
        return this == GOOGLE || this == DEEPL;
    }

    boolean takesKey() {
        return needsKey() || this == LIBRETRANSLATE;
    }

    Protocol protocol() {
        return switch (this) {
            case NONE -> throw new IllegalStateException("No server has this service");
            case GOOGLE -> new GoogleProtocol();
            case DEEPL -> new DeeplProtocol();
            case LIBRETRANSLATE -> new LibreProtocol();
            case APERTIUM -> new ApertiumProtocol();
        };
    }
}
