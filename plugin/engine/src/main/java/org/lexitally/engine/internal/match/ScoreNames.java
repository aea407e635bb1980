package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** The names that a scorer's columns get beside those of its input. */
public final class ScoreNames {
    private final List<String> displaced = new ArrayList<>();
    private final String prefix;
    private final Columns input;
    private final String text;

    public ScoreNames(String prefix, Columns input, String textColumn) {
        this.prefix = prefix;
        this.input = input;
        text = textColumn;
    }

    /**
     * A name that is taken gets that of the text column, as in {@code anxiety (essay)}. Where a score of the same texts
     * has taken it, that would tell nothing, and it gets KNIME's {@code (#1)}.
     */
    public Columns name(Columns scores) {
        Map<String, Column> taken = new HashMap<>();
        input.list().forEach(column -> taken.put(column.name(), column));
        List<Column> named = new ArrayList<>();
        List<Integer> clashes = new ArrayList<>();
        for (Column score : scores.list()) {
            String name = prefix.stripLeading() + score.name();
            Column holder = taken.get(name);
            if (holder != null) {
                clashes.add(named.size());
            }
            named.add(score.named(holder == null || isScoreOfText(holder) ? name : name + " (" + text + ")"));
        }
        Columns columns = ScorerMethods.stamp(new Columns(named).distinctFrom(input), new Methods(text, "", ""));
        clashes.forEach(column -> displaced.add(columns.get(column).name()));
        return columns;
    }

    /**
     * Named scores with their methods, between a word count and a note. A table that was scored before has a WC of its
     * own, so that clash needs no warning.
     */
    public Columns withCountAndNote(Columns named, Methods methods) {
        Column words = new ScoreInfo(ScoreInfo.Kind.DESCRIPTOR, "WC", "", "count", methods)
                .column(ColumnType.INTEGER)
                .named(prefix.stripLeading() + "WC");
        return Columns.of(words)
                .plus(ScorerMethods.stamp(named, methods))
                .plus(Columns.of(Column.text(prefix.stripLeading() + "Note")))
                .distinctFrom(input);
    }

    private boolean isScoreOfText(Column column) {
        return ScoreInfo.of(column)
                .filter(score -> score.methods().text().equals(text))
                .isPresent();
    }

    public void report(Consumer<String> warnings) {
        if (!displaced.isEmpty()) {
            warnings.accept("The table already has a column with the name of " + Counted.of(displaced.size(), "score")
                    + ", so " + (displaced.size() == 1 ? "that is" : "those are") + " called "
                    + Suggestion.list(displaced) + ". Give the scores a prefix to keep them apart.");
        }
    }
}
