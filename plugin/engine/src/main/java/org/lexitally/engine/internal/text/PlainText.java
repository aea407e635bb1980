package org.lexitally.engine.internal.text;

/**
 * Turns a text into what its reader sees: no HTML tags, entities decoded, and words that were hyphenated at a line end in
 * one piece. It maps offsets back to the text as written. A text that needs none of this is only searched, not copied.
 */
final class PlainText {
    /** A text with none of these characters is plain as it is. */
    static final String TRIGGERS = "<&\n\r";

    private final OffsetMap tagEdits = new OffsetMap();
    private final OffsetMap entityEdits = new OffsetMap();
    private final OffsetMap escapedTagEdits = new OffsetMap();
    private final OffsetMap lineEdits = new OffsetMap();
    private final HtmlTags tags = new HtmlTags();
    private final HtmlEntities entities = new HtmlEntities();
    private final Dehyphenator lineEnds;
    private String text = "";

    PlainText(TextRules rules) {
        lineEnds = new Dehyphenator(rules.alphabet, rules.grammar);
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

    /** Whether the last text has a {@link Dehyphenator#BREAK}. */
    boolean hasBrokenWords() {
        return !lineEdits.isEmpty();
    }

    /** Where a token starts in the text as written, or with {@code end} where it ends. */
    int asWritten(int place, boolean end) {
        int decoded = escapedTagEdits.inSource(lineEdits.inSource(place, end), end);
        return tagEdits.inSource(entityEdits.inSource(decoded, end), end);
    }
}
