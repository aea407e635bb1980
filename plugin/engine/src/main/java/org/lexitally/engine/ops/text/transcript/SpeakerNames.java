package org.lexitally.engine.ops.text.transcript;

import java.util.Locale;
import java.util.regex.Pattern;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;

/** What a label's spelling says about it. */
final class SpeakerNames {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

    /** Shorter names, such as Ann and Dan, differ by one letter without being misspelt. */
    private static final int SHORTEST_MISSPELT = 5;

    private static final Pattern ROLE = Pattern.compile(
            "([qairp]|iv|int|interviewer|interviewee|interviewerin|respondent|participant|moderator|facilitator"
                    + "|researcher|experimenter|narrator|subject|therapist|counsell?or|client|patient|teacher|student"
                    + "|((unknown|unidentified|male|female) )*speaker|unknown|befragter?|sprecher|spreker"
                    + "|deelnemer|entrevistadora?|entrevistad[oa]|participante)[ _#-]{0,2}\\d{0,3}",
            FLAGS);

    private static final String CAPITALIZED = "[\\p{Lu}\\p{Lt}\\p{Lo}][\\p{L}\\p{M}\\p{N}'’._/&-]*";
    private static final String PARTICLE = "van|von|de[nrl]?|te[nr]?|d[aiou]s?|l[ae]|[ae]l|bin|and|&|[|/–-]";

    /** As in Dr. Anna de Wit (guest), or Wit, Anna. */
    private static final Pattern NAME =
            Pattern.compile(CAPITALIZED + "(,? (" + CAPITALIZED + "|#?\\d+|" + PARTICLE + ")){0,4}( ?\\([^()]+\\))?");

    /** Scripts without spaces would make one word of a whole clause. */
    private static final Pattern CLAUSE = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}]{7}|\\p{IsThai}{16}");

    private static final Pattern ONE_WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}'’._@-]*");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,]+");

    private SpeakerNames() {}

    /** Equal for names that differ only in case, spaces and commas. A list cannot hold the comma of "Wit, Anna". */
    static String key(String name) {
        return SEPARATORS
                .matcher(Folding.composed(name).toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
    }

    /** Whether it is one of the usual labels, such as Q, Interviewer or Speaker 2. */
    static boolean isRole(String name) {
        return ROLE.matcher(name).matches();
    }

    /** Whether it is a few words with capitals, or in a script that has none. */
    static boolean looksLikeName(String name) {
        return NAME.matcher(name).matches() && !CLAUSE.matcher(name).find();
    }

    /** Whether it looks like a name, is a role, or is one word of any case, as a user name is. */
    static boolean mayBeName(String name) {
        return looksLikeName(name)
                || isRole(name)
                || (ONE_WORD.matcher(name).matches() && !CLAUSE.matcher(name).find());
    }

    /** Whether a slip of typing could have made the one from the other. Numbers are taken to be meant. */
    static boolean isMisspelling(String typed, String name) {
        return Math.min(typed.length(), name.length()) >= SHORTEST_MISSPELT
                && !isRole(typed)
                && Suggestion.isNear(name, typed)
                && typed.replaceAll("\\D", "").equals(name.replaceAll("\\D", ""));
    }
}
