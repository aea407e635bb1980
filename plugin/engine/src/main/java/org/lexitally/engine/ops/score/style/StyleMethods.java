package org.lexitally.engine.ops.score.style;

import java.util.List;
import java.util.Set;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.methods.MethodsParagraph;

/** The paragraph on style matching for a methods section. */
final class StyleMethods {
    private static final String LSM = "Ireland, M. E., & Pennebaker, J. W. (2010). Language style matching in writing:"
            + " Synchrony in essays, correspondence, and poetry. Journal of Personality and Social Psychology, 99(3),"
            + " 549-571.";
    private static final String RLSM = "Müller-Frommeyer, L. C., Frommeyer, N. A. M., & Kauffeld, S. (2019)."
            + " Introducing rLSM: An integrated metric assessing temporal reciprocity in language style matching."
            + " Behavior Research Methods, 51(3), 1343-1359.";

    private StyleMethods() {}

    /** @param roles the names whose places the shuffled partners kept */
    static MethodsParagraph of(Methods scoring, Settings settings, List<String> categories, Set<String> roles) {
        boolean pairs = settings.get(StyleMatching.COMPARISON) == StyleMatching.Comparison.PAIRS;
        boolean turns = settings.get(StyleMatching.TURNS);
        String within = settings.get(StyleMatching.ONE_GROUP)
                ? ""
                : " within each conversation (" + settings.get(StyleMatching.GROUP) + ")";
        MethodsParagraph paragraph = MethodsParagraph.of(scoring)
                .add("The texts of each speaker (" + settings.get(StyleMatching.SPEAKER) + ") were pooled" + within
                        + ", and "
                        + (pairs ? "each two speakers were compared." : "compared with the others' pooled texts."))
                .add("Language style matching (LSM; Ireland & Pennebaker, 2010) is 1 - |a - b| / (a + b + 0.0001) for"
                        + " the two sides' percentages a and b, averaged over these categories, as far as a language"
                        + " has them: " + String.join(", ", categories) + ".")
                .cite(LSM);
        if (turns) {
            paragraph
                    .add("Reciprocal LSM (rLSM; after Müller-Frommeyer et al., 2019) applies the formula to each turn"
                            + " and the turn before it, in the categories that the earlier turn used. Consecutive texts"
                            + " of one speaker were one turn. Values were averaged over a speaker's replies, then over"
                            + " the categories" + (pairs ? ", and then over the two speakers." : "."))
                    .cite(RLSM);
        }
        if (OptionalColumns.hasBaseline(settings)) {
            paragraph.add("The baseline is the mean matching of each speaker with up to "
                    + Counted.of(settings.get(StyleMatching.PARTNERS), "partner") + " drawn from other conversations"
                    + " in the same language (seed " + settings.get(StyleMatching.SEED) + ")"
                    + (roles.isEmpty() ? "." : ", keeping the roles " + String.join(", ", roles) + ".")
                    + (turns ? " For rLSM, a speaker's n-th reply was paired with that partner's n-th turn." : ""));
        }
        return paragraph;
    }
}
