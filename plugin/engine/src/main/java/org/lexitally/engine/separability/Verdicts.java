package org.lexitally.engine.separability;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.MemoryTable;

/** The two result tables, and the warnings on how far they can be trusted. */
final class Verdicts {
    /** With fewer rows of a language, DeLong's limits are too narrow. */
    private static final int FEW_ROWS = 20;

    private final Predictions predictions;
    private final List<String> languages;
    private final Consumer<String> warnings;

    Verdicts(Predictions predictions, Consumer<String> warnings) {
        this.predictions = predictions;
        this.languages = predictions.languages();
        this.warnings = warnings;
    }

    /** Each language against all the others. A share of no rows is NaN, and so missing. */
    MemoryTable languages() {
        int[] predicted = new int[languages.size()];
        int[] hits = new int[languages.size()];
        int total = 0;
        for (int language = 0; language < languages.size(); language++) {
            for (Predictions.Case row : predictions.of(language)) {
                predicted[row.predicted()]++;
                hits[language] += row.predicted() == language ? 1 : 0;
                total++;
            }
        }
        var table = new MemoryTable(Separability.LANGUAGE_COLUMNS);
        List<String> absent = new ArrayList<>();
        List<String> scarce = new ArrayList<>();
        for (int language = 0; language < languages.size(); language++) {
            int n = predictions.of(language).size();
            double right = hits[language];
            double wrong = predicted[language] - right;
            table.add(
                    languages.get(language),
                    n,
                    predicted[language],
                    right / n,
                    (total - n - wrong) / (total - n),
                    n == 0 ? Double.NaN : 2 * right / (n + predicted[language]));
            if (n < FEW_ROWS) {
                (n == 0 ? absent : scarce).add(languages.get(language));
            }
        }
        if (total == 0) {
            warnings.accept("There are no rows to judge the classifier by, so all results are missing.");
        } else if (!absent.isEmpty()) {
            warnings.accept("There are no rows of " + Counted.listed("language", absent)
                    + ", so the results that need them are missing.");
        }
        if (!scarce.isEmpty()) {
            warnings.accept("There are fewer than " + FEW_ROWS + " rows of " + Counted.listed("language", scarce)
                    + ". Those AUCs are rough, and their limits too narrow, or missing for a single row.");
        }
        return table;
    }

    MemoryTable pairs(double threshold, double z) {
        var table = new MemoryTable(Separability.PAIR_COLUMNS);
        List<String> open = new ArrayList<>();
        List<String> flat = new ArrayList<>();
        List<String> reversed = new ArrayList<>();
        for (int a = 0; a < languages.size(); a++) {
            for (int b = a + 1; b < languages.size(); b++) {
                Auc auc = predictions.auc(a, b);
                // Far and reliably below chance: the languages are told apart, the wrong way round.
                boolean isReversed = 1 - auc.value() >= threshold && auc.upper(z) < 0.5;
                table.add(
                        languages.get(a),
                        languages.get(b),
                        auc.value(),
                        auc.lower(z),
                        auc.upper(z),
                        isReversed ? "reversed" : verdict(auc.value(), threshold),
                        predictions.of(a).size(),
                        predictions.of(b).size());
                String pair = languages.get(a) + " / " + languages.get(b);
                if (predictions.isFlat(a, b)) {
                    flat.add(pair);
                } else if (isReversed) {
                    reversed.add(pair);
                } else if (auc.lower(z) < threshold && auc.upper(z) >= threshold) {
                    open.add(pair);
                }
            }
        }
        if (!flat.isEmpty()) {
            warnings.accept("The classifier has learnt nothing about " + Counted.listed("pair", flat)
                    + ": it gives all their rows nearly the same probabilities. A linear one does so after"
                    + " standardizing within languages. KNIME's linear SVM also does so where languages differ but"
                    + " overlap, unless it is trained on two at a time.");
        }
        if (!reversed.isEmpty()) {
            warnings.accept("The AUC is far below chance for " + Counted.listed("pair", reversed)
                    + ", so the classifier mistakes each language for the other. Check that the labels are not"
                    + " swapped, and that all translations of a document are on one side of the split.");
        }
        if (!open.isEmpty()) {
            warnings.accept("The limits include the threshold of " + threshold + " for " + Counted.listed("pair", open)
                    + ", so other documents could give the other verdict.");
        }
        return table;
    }

    private static @Nullable String verdict(double auc, double threshold) {
        if (Double.isNaN(auc)) {
            return null;
        }
        return auc < threshold ? "equivalent" : "separable";
    }
}
