package org.lexitally.engine.ops.text.align;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.Set;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.internal.cells.Counted;

/**
 * The rules by which whole targets are dropped. Each has its limits also when it is off, so that the report can say what
 * it would drop.
 */
public record Filters(Set<Rule> on, int fewestCharacters, int fewestWords, int mostWords, double leastSimilarity) {
    /** The limits of the six-language study, all switched off. */
    public static final Filters OFF = new Filters(Set.of(), 140, 15, 230, 0.4);

    public enum Rule {
        /** The reference is long enough. */
        CHARACTERS,
        /** Every text has a number of words within the limits. */
        WORDS,
        /** Every text is similar enough to the reference. */
        SIMILARITY
    }

    public Filters {
        on = Set.copyOf(on);
        if (fewestWords < 0 || fewestWords > mostWords) {
            throw new InputException(
                    "No text has from " + fewestWords + " to " + mostWords
                            + " words. Give two numbers from 0, the smaller one first.",
                    Option.FEWEST_WORDS);
        }
        if (!(leastSimilarity >= -1 && leastSimilarity <= 1)) {
            throw new InputException(
                    "A similarity lies from -1 to 1, so " + leastSimilarity + " cannot be the least.",
                    Option.THRESHOLD);
        }
    }

    /** The rules that a text breaks, whether they are on or not. What cannot be compared is not similar. */
    Set<Rule> broken(int referenceCharacters, int words, double similarity) {
        Set<Rule> broken = EnumSet.noneOf(Rule.class);
        if (referenceCharacters < fewestCharacters) {
            broken.add(Rule.CHARACTERS);
        }
        if (words < fewestWords || words > mostWords) {
            broken.add(Rule.WORDS);
        }
        if (Double.isNaN(similarity) || similarity < leastSimilarity) {
            broken.add(Rule.SIMILARITY);
        }
        return broken;
    }

    String fault(Rule rule) {
        return switch (rule) {
            case CHARACTERS -> "Reference under " + Counted.of(fewestCharacters, "character");
            case WORDS -> "Text under " + fewestWords + " or over " + Counted.of(mostWords, "word");
            case SIMILARITY ->
                "Similarity under "
                        + BigDecimal.valueOf(leastSimilarity)
                                .stripTrailingZeros()
                                .toPlainString() + " or missing";
        };
    }
}
