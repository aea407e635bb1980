package org.lexitally.engine.ops.score.words;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.scoring.Unit;

/** The paragraph for a paper's methods section. */
final class WordMethods {
    private static final String DUNNING = "Dunning, T. (1993). Accurate methods for the statistics of surprise and"
            + " coincidence. Computational Linguistics, 19(1), 61-74.";
    private static final String BOUMA = "Bouma, G. (2009). Normalized (pointwise) mutual information in collocation"
            + " extraction. Proceedings of the Biennial GSCL Conference, 31-40.";

    private WordMethods() {}

    /** The minimum counts are those that applied, which a very large corpus may have raised. */
    static MethodsParagraph of(Context context, @Nullable TextGroups groups, int leastWordCount, int leastPhraseCount) {
        TextInput.Options text = TextInput.Options.of(context.settings());
        var splitting = new ScorerMethods(Scorer.Options.of(context, Unit.COUNT));
        MethodsParagraph paragraph = MethodsParagraph.ofScores(List.of())
                .add("The words of the texts (" + text.textColumn() + ") were counted"
                        + (text.languageColumn() != null
                                ? " in each language of the column " + text.languageColumn()
                                : text.language().isBlank() ? "" : " in the language " + text.language())
                        + ", and listed from a count of " + leastWordCount + ".")
                .addSettings(splitting.settings());
        int longest = context.get(WordStatistics.LONGEST_PHRASE);
        if (longest > 1) {
            paragraph
                    .add("Collocations were runs of up to " + longest + " words without punctuation, with a count of at"
                            + " least " + leastPhraseCount + " and a normalized pointwise mutual information (Bouma,"
                            + " 2009) of at least " + context.get(WordStatistics.MIN_ASSOCIATION)
                            + " at every cut into two parts.")
                    .cite(BOUMA);
        }
        if (groups != null) {
            paragraph
                    .add(groups.design())
                    .add("Keyness is the likelihood ratio statistic G2 (Dunning, 1993), with Yates's correction where"
                            + " an expected count was below 5. The p values of each comparison were adjusted by the"
                            + " Benjamini-Hochberg method, for words and for collocations separately. The effect size"
                            + " is the binary log ratio of the relative frequencies, with 0.5 for a count of 0, and"
                            + " has a " + Lettering.percent(context.get(StatisticsSettings.CONFIDENCE))
                            + " Wald confidence interval.")
                    .cite(DUNNING);
        }
        return paragraph;
    }
}
