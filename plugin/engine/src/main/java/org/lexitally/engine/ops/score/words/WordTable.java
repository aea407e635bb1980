package org.lexitally.engine.ops.score.words;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;

/** The result's columns and rows. */
final class WordTable {
    /** So many rows are turned into cells at a time. */
    private static final int BATCH = 1000;

    private final TableLayout<Line> layout = new TableLayout<>();

    /** One row. It has a keyword where groups are compared. */
    record Line(
            SubcorpusTerms vocabulary,
            CountedTerm term,
            @Nullable Keyword keyword) {
        String language() {
            return vocabulary.texts().language;
        }

        Keyword tested() {
            return Objects.requireNonNull(keyword);
        }

        double limit(double z) {
            return tested().keyness().logRatio() + z * tested().keyness().error();
        }
    }

    WordTable(
            @Nullable TextGroups groups, Confidence confidence, @Nullable Function<Line, @Nullable String> categories) {
        layout.text("Language", line -> line.language().isEmpty() ? null : line.language())
                .text("Word", line -> line.term.text())
                .integer("Words", line -> line.term.words)
                .integer("Count", line -> line.term.count())
                .integer("Texts", line -> line.term.texts())
                .number(
                        "Percent",
                        line -> 100.0
                                * line.term.count()
                                / line.vocabulary.texts().words())
                .number("Association", line -> line.vocabulary.association(line.term));
        if (categories != null) {
            layout.text("Categories", categories::apply);
        }
        if (groups != null) {
            addKeyness(groups, confidence.z());
        }
    }

    private void addKeyness(TextGroups groups, double z) {
        layout.text("Group", line -> groups.name(line.tested().comparison().group()))
                .text(
                        "Reference",
                        line -> groups.name(line.tested().comparison().reference()))
                .integer("Group Count", line -> line.tested().groupCount())
                .integer("Reference Count", line -> line.tested().referenceCount())
                .integer(
                        "Group Texts",
                        line -> line.term.texts(line.tested().comparison().group()))
                .integer("Reference Texts", line -> line.tested().comparison().referenceTexts(line.term))
                .number("G2", line -> line.tested().keyness().g2())
                .number("p", line -> line.tested().keyness().p())
                .number("Adjusted p", line -> line.tested().adjustedP())
                .number("Log Ratio", line -> line.tested().keyness().logRatio())
                .number("Lower", line -> line.limit(-z))
                .number("Upper", line -> line.limit(z))
                .text("Note", line -> line.tested().note());
    }

    Columns columns() {
        return layout.columns();
    }

    <T> void write(List<T> items, Function<T, Line> line, TableWriter writer) {
        for (int from = 0; from < items.size(); from += BATCH) {
            Cancel.check();
            writer.addAll(layout.table(items.subList(from, Math.min(items.size(), from + BATCH)).stream()
                    .map(line)
                    .toList()));
        }
    }
}
