package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.text.Profile;

/** A run of the explainer, as a test looks at it. */
record Explained(MemoryTable removals, MemoryTable additions, MemoryTable categories, List<String> warnings) {
    static final Scorer.Options ALL = Parallel.scoring(Profile.STANDARD, Selection.ALL);

    static Settings picking(List<String> categories) {
        return Settings.DEFAULTS.with(ScoringSettings.CATEGORIES, categories);
    }

    static Explained of(Table texts, Dictionary dictionary) {
        return of(texts, DictionaryTable.of(dictionary), Settings.DEFAULTS);
    }

    static Explained of(Table texts, Table dictionary, Settings settings) {
        Run.Result result = run(texts, dictionary).with(settings).execute();
        return new Explained(
                result.table(Explainer.REMOVALS),
                result.table(Explainer.ADDITIONS),
                result.table(Explainer.CATEGORIES),
                result.warnings());
    }

    static Run run(Table texts, Table dictionary) {
        return Run.of(Explainer.OPERATION).with(Explainer.TEXTS, texts).with(DictionaryTable.INPUT, dictionary);
    }

    static String text(Row edit, String column) {
        return edit.text(EditTables.EDIT_COLUMNS.find(column).orElseThrow());
    }

    static double number(Row edit, String column) {
        return edit.number(EditTables.EDIT_COLUMNS.find(column).orElseThrow());
    }

    /** These columns of each row, between bars. */
    static List<String> lines(MemoryTable table, String... columns) {
        return table.rows().stream()
                .map(row -> Stream.of(columns)
                        .map(name -> row.text(table.columns().find(name).orElseThrow()))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    /** The dictionary without all the removals, and with all the additions. */
    Dictionary followed(Dictionary dictionary) {
        List<Entry> rows = new ArrayList<>(dictionary.entries());
        rows.removeAll(DictionaryTable.read(removals, warning -> {}).entries());
        rows.addAll(DictionaryTable.read(additions, warning -> {}).entries());
        return new Dictionary(rows);
    }

    static double icc(Table texts, Dictionary dictionary, Scorer.Options options, String category) {
        return iccs(texts, dictionary, options).get(category);
    }

    /** What a user gets from Category Scorer and Agreement, by category. */
    static Map<String, Double> iccs(Table texts, Dictionary dictionary, Scorer.Options options) {
        var scorer = new Scorer(texts.columns(), dictionary, options);
        List<Scorer.CategoryColumn> categories = scorer.categoryColumns();
        List<String> names =
                categories.stream().map(Scorer.CategoryColumn::name).toList();
        var scores = new MemoryTable(Columns.of(Column.text("document"), Column.text("language"))
                .plus(new Columns(names.stream().map(Column::number).toList())));
        scorer.score(
                texts,
                Workers.CALLER_ONLY,
                (row, values) -> Stream.concat(
                                Stream.of(row.text(0), row.text(1)),
                                categories.stream().map(category -> values[category.column()]))
                        .toArray(),
                scores::add);
        Map<String, Double> iccs = new HashMap<>();
        MemoryTable table = Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, scores)
                .with(StatisticsSettings.VARIABLES, names)
                .execute(Agreement.COEFFICIENTS)
                .table(Agreement.COEFFICIENTS);
        table.read(row -> iccs.put(
                row.text(table.columns().find("Variable").orElseThrow()),
                row.number(table.columns().find("ICC").orElseThrow())));
        return iccs;
    }
}
