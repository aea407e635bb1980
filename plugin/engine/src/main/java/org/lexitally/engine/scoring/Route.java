package org.lexitally.engine.scoring;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextRules;

/** How the rows of one language are scored, and the counts that the warnings need about them. */
final class Route {
    /** The tag, or what the user wrote where that is no language. */
    final String label;

    final @Nullable Language language;
    /** The dictionary's languages that fit. Scoring needs one, or none and entries that serve every language. */
    final List<Language> fitting;

    final @Nullable Compiled compiled;

    final LongAdder rows = new LongAdder();
    final LongAdder words = new LongAdder();
    final LongAdder matchedWords = new LongAdder();

    /** A matcher, with the rules that it was compiled under and the columns that it cannot fill. */
    static final class Compiled {
        final Matcher matcher;
        final TextRules rules;
        final int[] lacking;

        Compiled(Matcher matcher, TextRules rules, int[] lacking) {
            this.matcher = matcher;
            this.rules = rules;
            this.lacking = lacking;
        }
    }

    Route(String label, @Nullable Language language, List<Language> fitting, @Nullable Compiled compiled) {
        this.label = label;
        this.language = language;
        this.fitting = fitting;
        this.compiled = compiled;
    }
}
