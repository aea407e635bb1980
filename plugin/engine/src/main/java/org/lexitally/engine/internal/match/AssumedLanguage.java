package org.lexitally.engine.internal.match;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/**
 * Where no language is given for the texts or the dictionary, the English cues are used, since most such lexicons are
 * English. This refuses texts that are plainly in another language, where {@code no} may mean "in the". For one thread.
 */
final class AssumedLanguage {
    static final Language ASSUMED = new Language("en");

    private static final int SAMPLE_WORDS = 5000;
    private static final int LEAST_EVIDENCE = 3;

    private final Cues cues;
    private final Tokenizer tokenizer = new Tokenizer(new TextRules(null, false));
    private final Map<String, Integer> counts = new HashMap<>();
    private int words;
    private boolean checked;

    AssumedLanguage(Cues cues) {
        this.cues = cues;
    }

    /** Takes the texts in the table's order. */
    void see(String text) {
        if (checked) {
            return;
        }
        Tokens tokens = tokenizer.tokens();
        for (tokenizer.start(text); words < SAMPLE_WORDS && tokenizer.next(); ) {
            for (int token = 0; token < tokens.size(); token++) {
                if (tokens.isWord(token)) {
                    counts.merge(tokens.folded(token), 1, Integer::sum);
                    words++;
                }
            }
        }
        if (words >= SAMPLE_WORDS) {
            check();
        }
    }

    /** Refuses texts that hold over twice as many of another language's cues as of the English ones. */
    void check() {
        if (checked) {
            return;
        }
        checked = true;
        Language likeliest = Collections.max(cues.languages(), Comparator.comparingInt(this::evidence));
        if (evidence(likeliest) >= Math.max(LEAST_EVIDENCE, 2 * evidence(ASSUMED) + 1)) {
            throw new InputException(
                    "Negation depends on the language, and these texts look more like " + likeliest
                            + " than English. Say which language they are in.",
                    TextSettings.LANGUAGE);
        }
    }

    private int evidence(Language language) {
        return cues.of(language).stream()
                .mapToInt(cue -> counts.getOrDefault(cue.text(), 0))
                .sum();
    }
}
