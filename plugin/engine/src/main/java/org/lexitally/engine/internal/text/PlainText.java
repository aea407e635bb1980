package org.lexitally.engine.internal.text;

/**
 * Makes of a text what its reader sees: no HTML tags, entities decoded, and words that were hyphenated at a line end in
 * one piece. It keeps the way back to the text as written. A text that needs none of this is only searched, not copied.
 */
final class PlainText {
    /** A text with none of these characters is plain as it is. */
    static final String TRIGGERS = "<&\n\r";

    private final Edits tagEdits = new Edits();
    private final Edits entityEdits = new Edits();
    private final Edits escapedTagEdits = new Edits();
    private final Edits lineEdits = new Edits();
    private final HtmlTags tags = new HtmlTags();
    private final Entities entities = new Entities();
    private final LineEnds lineEnds;
    private String text = "";

    PlainText(TextRules rules) {
        lineEnds = new LineEnds(rules.alphabet, rules.grammar);
    }

    /** Forgets the last text. */
    void clear() {
        tagEdits.clear();
        entityEdits.clear();
        escapedTagEdits.clear();
        lineEdits.clear();
        text = "";
    }

    /** Tags go before entities, so that an escaped tag stays text, as it does in a browser. An entry has only entities. */
    String of(String source, boolean entry) {
        if (entry) {
            return entities.decode(source, entityEdits);
        }
        String decoded = entities.decode(tags.remove(source, tagEdits), entityEdits);
        // Feeds and exports escape a whole page. It then has no tag as written, and its elements are closed.
        boolean escaped =
                tagEdits.isEmpty() && !entityEdits.isEmpty() && (decoded.contains("</") || decoded.contains("<br"));
        text = lineEnds.join(escaped ? tags.remove(decoded, escapedTagEdits) : decoded, lineEdits);
        return text;
    }

    /** Whether this stretch of the last text has more than one line end. */
    boolean hasEmptyLine(int from, int to) {
        int count = 0;
        for (int at = from; at < Math.min(to, text.length()); at++) {
            char c = text.charAt(at);
            count += c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1)) ? 1 : 0;
        }
        return count > 1;
    }

    /** Whether the last text has a {@link LineEnds#BREAK}. */
    boolean hasBrokenWords() {
        return !lineEdits.isEmpty();
    }

    /** Where a token starts in the text as written, or with {@code end} where it ends. */
    int asWritten(int place, boolean end) {
        int decoded = escapedTagEdits.inSource(lineEdits.inSource(place, end), end);
        return tagEdits.inSource(entityEdits.inSource(decoded, end), end);
    }
}
