package org.lexitally.engine.ops.compare.separability;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.cells.TableLayout;

/** The two result tables, with notes on how far they can be trusted. */
record Verdicts(Predictions predictions, double threshold, double z, Consumer<String> warnings) {
    /** For each language: its rows, the rows predicted to be in it, and how well the two agree. */
    static final Columns LANGUAGE_COLUMNS = Columns.of(
            text("Language"),
            integer("n"),
            integer("Predicted"),
            number("Sensitivity"),
            number("Specificity"),
            number("F1"),
            text("Note"));

    /** With fewer rows of a language, DeLong's limits are too narrow. */
    private static final int FEW_ROWS = 20;

    /** What the classification test says of a pair of languages. */
    enum Verdict {
        EQUIVALENT,
        SEPARABLE,
        /** The languages are told apart, the wrong way round. */
        REVERSED,
        /** The classifier gives the rows nearly the same probabilities, so its AUC says nothing about the languages. */
        LEARNT_NOTHING;

        /** As the table has it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The result for two languages. It has no verdict where one of them has no rows. */
    record Pair(
            String a,
            String b,
            int rowsA,
            int rowsB,
            Auc auc,
            @Nullable Verdict verdict,
            @Nullable String note) {
        String name() {
            return a + " / " + b;
        }
    }

    /** Each language against all the others. A share of no rows is NaN, and so missing. */
    MemoryTable languages() {
        List<String> languages = predictions.languages();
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
        var table = new MemoryTable(LANGUAGE_COLUMNS);
        List<String> absent = new ArrayList<>();
        for (int language = 0; language < languages.size(); language++) {
            int n = predictions.of(language).size();
            double right = hits[language];
            double wrong = predicted[language] - right;
            Set<String> spellings = predictions.otherSpellings(language);
            table.add(
                    languages.get(language),
                    n,
                    predicted[language],
                    right / n,
                    (total - n - wrong) / (total - n),
                    n == 0 ? Double.NaN : 2 * right / (n + predicted[language]),
                    spellings.isEmpty() ? null : "Includes the rows labelled " + Suggestion.list(spellings) + ".");
            if (n == 0) {
                absent.add(languages.get(language));
            }
        }
        if (total == 0) {
            warnings.accept("There are no rows to judge the classifier by, so all results are missing.");
        } else if (!absent.isEmpty()) {
            warnings.accept("There are no rows of " + Counted.listed("language", absent)
                    + ", so the results that need them are missing.");
        }
        return table;
    }

    List<Pair> pairs() {
        List<String> languages = predictions.languages();
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < languages.size(); a++) {
            for (int b = a + 1; b < languages.size(); b++) {
                Auc auc = predictions.auc(a, b);
                Verdict verdict = Double.isNaN(auc.value()) ? null : verdict(a, b, auc);
                String note = verdict == null ? null : note(verdict, auc);
                int rowsA = predictions.of(a).size();
                int rowsB = predictions.of(b).size();
                pairs.add(new Pair(languages.get(a), languages.get(b), rowsA, rowsB, auc, verdict, note));
            }
        }
        List<String> reversed = pairs.stream()
                .filter(pair -> pair.verdict == Verdict.REVERSED)
                .map(Pair::name)
                .toList();
        if (!reversed.isEmpty()) {
            warnings.accept("The AUC is far below chance for " + Counted.listed("pair", reversed)
                    + ", so the classifier mistakes each language for the other. Check that the labels are not"
                    + " swapped, and that all translations of a document are on one side of the split.");
        }
        return pairs;
    }

    /** For each pair of languages: the AUC on the rows of those two, with DeLong's limits. */
    static TableLayout<Pair> pairLayout(double z) {
        return new TableLayout<Pair>()
                .text("Language A", Pair::a)
                .text("Language B", Pair::b)
                .number("AUC", pair -> pair.auc.value())
                .number("Lower", pair -> pair.auc.lower(z))
                .number("Upper", pair -> pair.auc.upper(z))
                .text("Verdict", Pair::verdict)
                .integer("n A", Pair::rowsA)
                .integer("n B", Pair::rowsB)
                .text("Note", Pair::note);
    }

    private Verdict verdict(int a, int b, Auc auc) {
        boolean belowChance = auc.error() == 0 || auc.upper(z) < 0.5;
        Verdict verdict = auc.value() >= threshold
                ? Verdict.SEPARABLE
                : 1 - auc.value() >= threshold && belowChance ? Verdict.REVERSED : Verdict.EQUIVALENT;
        // A strongly regularized learner can put the rows in the right order with probabilities that hardly differ.
        boolean toldApart = verdict != Verdict.EQUIVALENT && Math.abs(auc.value() - 0.5) > z * errorOfGuessing(a, b);
        return predictions.isFlat(a, b) && !toldApart ? Verdict.LEARNT_NOTHING : verdict;
    }

    /** The standard deviation of the AUC among random orders of the rows, as in the Mann-Whitney test. */
    private double errorOfGuessing(int a, int b) {
        double first = predictions.of(a).size();
        double second = predictions.of(b).size();
        return Math.sqrt((first + second + 1) / (12 * first * second));
    }

    private @Nullable String note(Verdict verdict, Auc auc) {
        if (verdict == Verdict.LEARNT_NOTHING) {
            return "The classifier learnt nothing: it gives the rows nearly the same probabilities, which says nothing"
                    + " about the languages. A linear one does so after standardizing within languages.";
        }
        List<String> notes = new ArrayList<>();
        if (auc.lower(z) < threshold && auc.upper(z) >= threshold) {
            notes.add("The confidence interval includes the threshold of " + threshold
                    + ", so other documents could give another verdict.");
        }
        if (auc.fewest() < FEW_ROWS) {
            notes.add("With fewer than " + FEW_ROWS + " rows of a language, the AUC is rough.");
        }
        return TableLayout.note(notes);
    }
}
