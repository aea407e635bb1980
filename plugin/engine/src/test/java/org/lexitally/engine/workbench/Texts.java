package org.lexitally.engine.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.lexitally.engine.workbench.Texts.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Pipeline;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.TextInput;

/** Builds small tables of texts, and reads results by column name. */
final class Texts {
    static final Columns COLUMNS = Columns.of(Column.text("text"), Column.text("language"));
    static final TextInput.Options INPUT = new TextInput.Options("text", "language", "", false);
    static final Scorer.Options COUNTS = counts(Selection.ALL);

    private Texts() {}

    static Scorer.Options counts(Selection selection) {
        return new Scorer.Options(INPUT, Profile.STANDARD, Unit.COUNT, selection);
    }

    static MemoryTable in(String language, String... texts) {
        var table = new MemoryTable(COLUMNS);
        for (String text : texts) {
            table.add(text, language);
        }
        return table;
    }

    static List<double[]> scores(Scorer scorer, Table table) {
        List<double[]> rows = new ArrayList<>();
        scorer.score(table, Pipeline.Workers.CALLER_ONLY, (row, scores) -> scores.clone(), rows::add);
        return rows;
    }

    static double[] numbers(Table table, String column) {
        int index = table.columns().names().indexOf(column);
        List<Row> rows = new ArrayList<>();
        table.read(rows::add);
        return rows.stream().mapToDouble(row -> row.number(index)).toArray();
    }

    /** These cells of each row, joined by {@code |}. */
    static List<String> lines(Table table, String... columns) {
        List<String> lines = new ArrayList<>();
        table.read(row -> lines.add(Stream.of(columns)
                .map(name -> row.trimmed(table.columns().names().indexOf(name)).replaceAll("\\.0$", ""))
                .collect(Collectors.joining("|"))));
        return lines;
    }

    static void assertNear(double[] actual, double... expected) {
        assertArrayEquals(expected, actual, 1e-10);
    }

    static AbstractStringAssert<?> assertRefused(Option option, ThrowingCallable call) {
        InputException refusal = catchThrowableOfType(InputException.class, call);
        assertThat(refusal).isNotNull();
        assertThat(refusal.option()).contains(option);
        return assertThat(refusal.getMessage());
    }
}
