package org.lexitally.engine.internal.text;

import static org.lexitally.engine.internal.text.Punctuation.APOSTROPHE;
import static org.lexitally.engine.internal.text.Punctuation.COMMA;
import static org.lexitally.engine.internal.text.Punctuation.EMOJI;
import static org.lexitally.engine.internal.text.Punctuation.EXCLAMATION_MARK;
import static org.lexitally.engine.internal.text.Punctuation.OTHER;
import static org.lexitally.engine.internal.text.Punctuation.PERIOD;
import static org.lexitally.engine.internal.text.Punctuation.QUESTION_MARK;

import java.util.List;
import java.util.stream.Stream;

/** The tokenizer's part of a profile: where words and sentences end, and which signs are told apart. */
public enum Splitting {
    STANDARD,
    LIWC2015;

    /** The kinds that have a column. Any other sign counts as {@link Punctuation#OTHER}. */
    public List<Punctuation> punctuation() {
        return this == STANDARD
                ? List.of(PERIOD, COMMA, QUESTION_MARK, EXCLAMATION_MARK, APOSTROPHE, OTHER, EMOJI)
                : Stream.of(Punctuation.values()).filter(kind -> kind != EMOJI).toList();
    }
}
