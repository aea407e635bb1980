package org.lexitally.engine.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Splits a run of Chinese, Japanese, Thai or the like into words, with ICU's word lists. */
final class UnspacedWords {
    /** ICU holds several arrays as long as the run, so a longer one is split a window at a time. */
    private static final int WINDOW = 4096;
    /** A window's last words may be cut short, so this much of it is split again with the next. */
    private static final int MARGIN = 256;

    private final Characters text;
    private @Nullable BreakIterator breaks;
    private int window;
    private int position;
    private int end;

    UnspacedWords(Characters text) {
        this.text = text;
    }

    void start(int from, int to) {
        if (breaks == null) {
            breaks = BreakIterator.getWordInstance(ULocale.ROOT);
        }
        window = from;
        position = from;
        end = to;
        int length = Math.min(WINDOW, to - from);
        breaks.setText(new String(
                text.chars,
                from,
                Character.isLowSurrogate(text.chars[from + length]) && from + length < to ? length + 1 : length));
    }

    /** Where the next word ends. */
    int next() {
        if (end - window > WINDOW && position - window > WINDOW - MARGIN) {
            start(position, end);
        }
        position = window + Objects.requireNonNull(breaks).next();
        return position;
    }
}
