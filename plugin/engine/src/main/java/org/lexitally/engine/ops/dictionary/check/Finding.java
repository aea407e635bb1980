package org.lexitally.engine.ops.dictionary.check;

/** The kinds of finding, from the gravest down. Their names and severities are what users filter on. */
enum Finding {
    NEVER_MATCHES("error", "never matches"),
    ALWAYS_LOSES("error", "always shadowed"),
    CONFLICT("error", "conflicting weights"),
    FOREIGN_SYNTAX("warning", "unlikely to match"),
    MISSING_LANGUAGE("warning", "missing language"),
    MISSING_CATEGORY("warning", "missing category"),
    EMPTY_CATEGORY("warning", "empty category"),
    SHORT_STEM("warning", "short stem"),
    DUPLICATE("warning", "duplicate"),
    REDUNDANT("note", "shadowed"),
    EXCEPTION("note", "shadowed in LIWC2015"),
    NEVER_OCCURS("note", "never occurs");

    final String severity;
    final String title;

    Finding(String severity, String title) {
        this.severity = severity;
        this.title = title;
    }
}
