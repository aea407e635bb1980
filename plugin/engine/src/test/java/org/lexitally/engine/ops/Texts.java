package org.lexitally.engine.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.lexitally.engine.ops.Texts.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

/** Builds small tables of texts, and reads results by column name. */
public final class Texts {
    public static final Columns COLUMNS = Columns.of(Column.text("text"), Column.text("language"));
    public static final TextInput.Options INPUT = new TextInput.Options("text", "language", "", false);
    public static final Scorer.Options COUNTS = counts(Selection.ALL);

    private Texts() {}

    public static Scorer.Options counts(Selection selection) {
        return new Scorer.Options(INPUT, Profile.STANDARD, Unit.COUNT, selection);
    }

    /** A run on these texts, whose languages are in their column. */
    public static Run run(Operation operation, Table texts) {
        return Run.of(operation).with(TextSettings.TEXTS, texts).with(TextSettings.TEXT_COLUMN, "text");
    }

    public static Run run(Operation operation, Table texts, Dictionary dictionary) {
        return run(operation, texts).with(DictionaryTable.INPUT, DictionaryTable.of(dictionary));
    }

    public static MemoryTable in(String language, String... texts) {
        var table = new MemoryTable(COLUMNS);
        for (String text : texts) {
            table.add(text, language);
        }
        return table;
    }

    public static List<double[]> scores(Scorer scorer, Table table) {
        List<double[]> rows = new ArrayList<>();
        scorer.score(table, Workers.CALLER_ONLY, (row, scores) -> scores.clone(), rows::add);
        return rows;
    }

    public static double[] numbers(Table table, String column) {
        int index = table.columns().names().indexOf(column);
        List<Row> rows = new ArrayList<>();
        table.read(rows::add);
        return rows.stream().mapToDouble(row -> row.number(index)).toArray();
    }

    /** These cells of each row, joined by {@code |}. */
    public static List<String> lines(Table table, String... columns) {
        List<String> lines = new ArrayList<>();
        table.read(row -> lines.add(Stream.of(columns)
                .map(name -> row.trimmed(table.columns().names().indexOf(name)).replaceAll("\\.0$", ""))
                .collect(Collectors.joining("|"))));
        return lines;
    }

    public static void assertNear(double[] actual, double... expected) {
        assertArrayEquals(expected, actual, 1e-10);
    }

    public static AbstractStringAssert<?> assertRefused(Argument option, ThrowingCallable call) {
        InputException refusal = catchThrowableOfType(InputException.class, call);
        assertThat(refusal).isNotNull();
        assertThat(refusal.argument()).contains(option);
        return assertThat(refusal.getMessage());
    }
}
