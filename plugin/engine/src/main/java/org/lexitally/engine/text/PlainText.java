package org.lexitally.engine.text;

/**
 * Makes of a text what its reader sees: no HTML tags, entities decoded, and words that were hyphenated at a line end in
 * one piece. It keeps the way back to the text as written. A text that needs none of this is only searched, not copied.
 */
final class PlainText {
    /** A text with none of these characters is plain as it is. */
    static final String TRIGGERS = "<&\n\r";

    private final Edits tagEdits = new Edits();
    private final Edits entityEdits = new Edits();
    private final Edits lineEdits = new Edits();
    private final HtmlTags tags = new HtmlTags();
    private final Entities entities = new Entities();
    private final LineEnds lineEnds;

    PlainText(TextRules rules) {
        lineEnds = new LineEnds(rules.alphabet, rules.grammar);
    }

    /** Forgets the last text. */
    void clear() {
        tagEdits.clear();
        entityEdits.clear();
        lineEdits.clear();
    }

    /** Tags go before entities, so that an escaped tag stays text, as it does in a browser. An entry has only entities. */
    String of(String source, boolean entry) {
        return entry
                ? entities.decode(source, entityEdits)
                : lineEnds.join(entities.decode(tags.remove(source, tagEdits), entityEdits), lineEdits);
    }

    /** Whether the last text has a {@link LineEnds#BREAK}. */
    boolean hasBrokenWords() {
        return !lineEdits.isEmpty();
    }

    /** Where a token starts in the text as written, or with {@code end} where it ends. */
    int asWritten(int place, boolean end) {
        return tagEdits.inSource(entityEdits.inSource(lineEdits.inSource(place, end), end), end);
    }
}
