package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.Panel;
import org.lexitally.engine.internal.entries.Review;
import org.lexitally.engine.internal.sheet.EntryColumns.Source;

/** The {@link Review} of a long or wide table. Where the table has no judges, every row counts. */
public final class SheetReview {
    private final Body body;
    private final DictionaryBuilder builder;
    private final List<Source> entries;
    private @Nullable Panel panel;
    private @Nullable Review review;

    SheetReview(Body body, DictionaryBuilder builder, List<Source> entries) {
        this.body = body;
        this.builder = builder;
        this.entries = entries;
    }

    static boolean hasChosenJudges(Settings settings) {
        return settings.get(ReadingSettings.JUDGE_COLUMNS).stream().anyMatch(name -> !name.equalsIgnoreCase("none"));
    }

    /** The review of a dictionary table, by the judges that a reader with these settings would take. */
    public static Review of(Table table, Settings settings) {
        List<Integer> judges = settings.get(ReadingSettings.JUDGE_COLUMNS).stream()
                .flatMapToInt(label -> Body.find(label, table.columns()))
                .boxed()
                .toList();
        return Review.of(table, settings.has(ReadingSettings.JUDGE_COLUMNS) ? judges : null);
    }

    /** Reads the marks, and returns those of the columns with no role that belong to the review. */
    List<SheetColumn> find(List<SheetColumn> free, boolean isLong) {
        Settings settings = builder.settings;
        boolean chosen = hasChosenJudges(settings);
        boolean answered = settings.has(ReadingSettings.JUDGE_COLUMNS);
        List<SheetColumn> telling = free.stream()
                .filter(column -> Panel.marksSuggestions(column.name))
                .toList();
        if (!isLong && !answered) {
            askAboutWide(free, telling);
        }
        if (!chosen && (!isLong || telling.isEmpty())) {
            return List.of();
        }
        if (entries.isEmpty()) {
            throw new InputException(
                    body.name() + " has judges' marks, but no column named as that of the entries.",
                    ReadingSettings.ENTRY_COLUMNS);
        }
        List<SheetColumn> judges = chosen ? body.chosen(settings, ReadingSettings.JUDGE_COLUMNS) : List.of();
        List<SheetColumn> spare = free.stream()
                .filter(column -> !Suggestion.isNear(DictionaryTable.WEIGHT, column.name))
                .filter(column -> !column.name.isEmpty() || column.index > 0)
                .toList();
        var table = new Rows(body);
        Panel found = panel(table, spare, answered ? indexes(judges) : null);
        panel = found;
        review = new Review(table, entries.get(0).column().index, found);
        review.report(warning -> builder.warn(body.name() + ": " + warning));
        if (body.lines().stream().noneMatch(this::accepts)) {
            throw new InputException(body.name() + " has no entries that its judges accept.");
        }
        return free.stream().filter(column -> found.owns(column.index)).toList();
    }

    private Panel panel(Table table, List<SheetColumn> spare, @Nullable List<Integer> judges) {
        try {
            return new Panel(table, indexes(spare), judges);
        } catch (InputException refusal) {
            String message = String.valueOf(refusal.getMessage());
            throw new InputException(
                    message.startsWith(body.name()) ? message : body.name() + ": " + message,
                    ReadingSettings.JUDGE_COLUMNS);
        }
    }

    private static List<Integer> indexes(List<SheetColumn> columns) {
        return columns.stream().map(column -> column.index).toList();
    }

    /** With no column of categories, Accept or Similarity may be a category, but hardly the only one. */
    private void askAboutWide(List<SheetColumn> free, List<SheetColumn> telling) {
        boolean accepts = telling.stream().anyMatch(column -> Panel.isAccept(column.name) && column.filled > 0)
                && free.stream().filter(SheetColumn::hasValues).allMatch(telling::contains);
        boolean evidence = telling.stream().anyMatch(column -> !Panel.isAccept(column.name))
                && entries.stream().anyMatch(source -> source.column().name.equalsIgnoreCase(DictionaryTable.ENTRY));
        if (accepts || evidence) {
            askAbout(free);
        }
    }

    /** Asks whether those of these columns that have marks are judges, unless that is known. */
    void askAbout(List<SheetColumn> free) {
        if (review != null || builder.settings.has(ReadingSettings.JUDGE_COLUMNS)) {
            return;
        }
        List<SheetColumn> marked = free.stream()
                .filter(column ->
                        !column.name.isEmpty() && !column.hasIds() && Panel.hasMarks(body.lines(), column.index))
                .toList();
        if (!marked.isEmpty()) {
            throw new Ambiguity(
                    "The marks in " + SheetColumn.labels(marked)
                            + " may be those of judges, who accept or reject each row. If not, give none as the judge columns.",
                    body.choice(ReadingSettings.JUDGE_COLUMNS, marked));
        }
    }

    boolean accepts(Line line) {
        return review == null || review.accepts(line);
    }

    String entry(String cell) {
        return panel == null ? cell : panel.entry(cell);
    }

    private record Rows(Body body) implements Table {
        @Override
        public Columns columns() {
            return new Columns(body.columns().stream()
                    .map(column -> Column.text(column.label()))
                    .toList());
        }

        @Override
        public void read(Consumer<Row> action) {
            body.lines().forEach(action);
        }
    }
}
