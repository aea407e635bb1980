package org.lexitally.engine.internal.text;

import java.util.List;
import java.util.Set;

/**
 * ICU's word list holds frequent pairs of words, such as 我想 (I think), 很好 (very good) and 哭了 (cried). This finds
 * their words, going by a few function words that rarely make compounds. The lists are model-written.
 */
final class ChineseParts {
    private static final String PRONOUNS = "我你您他她它";
    /** After a pronoun these make one word, as in 我们 (we) and 他人 (others). */
    private static final String BOUND = "们們俩倆人国國方军軍乡鄉日者妈媽好";

    private static final char VERY = '很';
    private static final String PARTICLES = "的了";
    private static final Set<String> WHOLE = Set.of("目的", "标的", "標的", "似的", "为了", "為了", "除了", "罢了", "罷了", "不了", "明了");

    private ChineseParts() {}

    static List<String> of(String word) {
        int last = word.length() - 1;
        if (last > 0 && PARTICLES.indexOf(word.charAt(last)) >= 0 && !WHOLE.contains(word)) {
            return List.of(word.substring(0, last));
        }
        if (last > 0 && PRONOUNS.indexOf(word.charAt(0)) >= 0 && BOUND.indexOf(word.charAt(1)) < 0) {
            return List.of(word.substring(0, 1), word.substring(1));
        }
        return last > 0 && word.charAt(0) == VERY ? List.of(word.substring(1)) : List.of();
    }
}
