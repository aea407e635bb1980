package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** A run of the scorer, as a test looks at it. */
record Scored(List<String> names, List<double[]> rows, List<String> warnings) {
    static final Columns INPUT = Columns.of(Column.text("text"), Column.text("language"));
    static final TextInput.Options BY_COLUMN = new TextInput.Options("text", "language", "", false);

    static Scored counts(Dictionary dictionary, String text) {
        return of(dictionary, Unit.COUNT, "", text);
    }

    static Scored percent(Dictionary dictionary, String text) {
        return of(dictionary, Unit.PERCENT, "", text);
    }

    static Scored of(Dictionary dictionary, Unit unit, String language, String... texts) {
        var table = new MemoryTable(INPUT);
        for (String text : texts) {
            table.add(text, null);
        }
        var input = new TextInput.Options("text", null, language, false);
        return of(dictionary, table, new Scorer.Options(input, Profile.STANDARD, unit, Selection.ALL));
    }

    /** Counts for rows given as a language and a text in turn. */
    static Scored byLanguage(Dictionary dictionary, String... cells) {
        var table = new MemoryTable(INPUT);
        for (int i = 0; i < cells.length; i += 2) {
            table.add(cells[i + 1], cells[i]);
        }
        return of(dictionary, table, new Scorer.Options(BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.ALL));
    }

    static Scored of(Dictionary dictionary, Table table, Scorer.Options options) {
        return of(dictionary, table, options, Workers.CALLER_ONLY);
    }

    static Scored of(Dictionary dictionary, Table table, Scorer.Options options, Workers workers) {
        var scorer = new Scorer(table.columns(), dictionary, options);
        var scored = new Scored(scorer.columns().names(), new ArrayList<>(), new ArrayList<>());
        scorer.score(table, workers, (row, scores) -> scores.clone(), scored.rows::add);
        scorer.report(scored.warnings::add);
        return scored;
    }

    /** The named scores of the first row. */
    double[] get(String... columns) {
        return List.of(columns).stream()
                .mapToDouble(name -> rows.get(0)[names.indexOf(name)])
                .toArray();
    }

    double[] column(String name) {
        return rows.stream().mapToDouble(row -> row[names.indexOf(name)]).toArray();
    }

    List<String> categories() {
        return names.subList(4, names.size() - 8);
    }
}
