package org.lexitally.engine.internal.scoretable;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;

/** One cell of a text column, on its way from the input to its counts. One thread at a time works on it. */
final class Text {
    final Row row;

    /** Its column's place among the text columns. */
    final int column;

    /** Null where the cell is missing. */
    final @Nullable String content;

    /** As the user wrote it, or as it was detected. It is empty where there is none. */
    String language;

    /** The detector's confidence in that language. */
    double confidence;

    /** The pool of its group, where rows are pooled. */
    @Nullable
    Pool pool;

    /** Null until it is counted, and where it cannot be. */
    double @Nullable [] counts;

    Text(Row row, int column, @Nullable String content, String language) {
        this.row = row;
        this.column = column;
        this.content = content;
        this.language = language;
    }

    int length() {
        return content == null ? 0 : content.length();
    }
}
