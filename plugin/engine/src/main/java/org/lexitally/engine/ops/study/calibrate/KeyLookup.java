package org.lexitally.engine.ops.study.calibrate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.Folding;

/**
 * Finds the texts of a key in the table of scores, whose rows may have been sorted or scored anew since the sample was
 * drawn. A text is found by its wording, or by its ids where a table lacks the texts. Rows of the same wording are told
 * apart by their ids and group, and then by the score that the key holds.
 */
final class KeyLookup {
    /** A column that both tables have, by its place in each. */
    private record Shared(int inScores, int inKey) {}

    /** The rows that fit an item. It keeps the first, and whether another has a different score or group. */
    private static final class Candidates {
        int rows;
        ScoredTexts.@Nullable Scored first;
        boolean differ;

        void add(ScoredTexts.@Nullable Scored scored) {
            if (rows++ == 0) {
                first = scored;
            }
            differ |= !Objects.equals(first, scored);
        }
    }

    /** Enough digits to tell scores apart, and few enough to survive a spreadsheet. */
    private static final MathContext DIGITS = new MathContext(7);

    private final Columns scores;
    private final Optional<Shared> text;

    /** The columns that an item must match, from the loosest set to the strictest. */
    private final List<List<Shared>> levels;

    private final Map<List<String>, Candidates> candidates = new HashMap<>();
    private final int scoreColumn;

    KeyLookup(Columns scores, Columns key, ScoredTexts texts) {
        this.scores = scores;
        scoreColumn = texts.scoreColumn;
        Map<String, Shared> shared = new LinkedHashMap<>();
        Columns own = new Columns(SampleKey.COLUMNS.stream().map(Column::text).toList());
        List<String> namesInKey = scores.distinctFrom(own).names();
        List<Column> sharedColumns = new ArrayList<>();
        for (int column = 0; column < scores.size(); column++) {
            int inKey = key.names().indexOf(namesInKey.get(column));
            if (inKey >= 0) {
                shared.put(scores.get(column).name(), new Shared(column, inKey));
                sharedColumns.add(scores.get(column));
            }
        }
        text = Guess.text(new Columns(sharedColumns.stream()
                        .filter(column -> column.content() == Content.PROSE || Guess.hasTextName(Columns.of(column)))
                        .toList()))
                .map(shared::get);
        List<Shared> ids = shared.values().stream()
                .filter(column -> column.inScores() != scoreColumn && isId(scores.get(column.inScores())))
                .toList();
        List<Shared> loose = text.map(List::of).orElse(ids);
        List<Shared> withGroup = Stream.of(loose, ids, at(texts.groupColumn, shared.values()))
                .flatMap(List::stream)
                .toList();
        levels = List.of(
                loose,
                withGroup,
                Stream.concat(withGroup.stream(), at(scoreColumn, shared.values()).stream())
                        .toList());
    }

    /** The commands call the row of a file of text by the file's name. */
    private static boolean isId(Column column) {
        return Guess.isId(column) || column.name().equals("File");
    }

    private static List<Shared> at(int inScores, Collection<Shared> shared) {
        return shared.stream().filter(column -> column.inScores() == inScores).toList();
    }

    /** The place of the texts in the table of scores, where both tables have them. */
    OptionalInt textColumn() {
        return text.stream().mapToInt(Shared::inScores).findFirst();
    }

    /** An item's text, or an empty string where the tables do not share their texts. */
    String text(KeyItem item) {
        return text.map(column -> item.row.trimmed(column.inKey())).orElse("");
    }

    /** A text without what saving it in a file may change: spaces, line ends and the composition of accents. */
    static String wording(String text) {
        var kept = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > ' ' && c != '\u00a0') {
                kept.append(c);
            }
        }
        return Folding.composed(kept.toString());
    }

    /** Comes before the rows of the table are offered. */
    void seek(Collection<KeyItem> items) {
        if (levels.get(0).isEmpty()) {
            throw new InputException(
                    "The key and the table of scores share no column of texts or of ids, so the rated texts cannot be"
                            + " found. Keep the column of texts in both, under one name, such as \"text\".",
                    Calibrator.KEY);
        }
        for (KeyItem item : items) {
            for (int level = 0; level < levels.size(); level++) {
                candidates.computeIfAbsent(cells(item.row, level, Shared::inKey), key -> new Candidates());
            }
        }
    }

    /** @param scored null for a row that is left out */
    void offer(Row row, ScoredTexts.@Nullable Scored scored) {
        for (int level = 0; level < levels.size(); level++) {
            Candidates sought = candidates.get(cells(row, level, Shared::inScores));
            if (sought == null) {
                return;
            }
            sought.add(scored);
        }
    }

    private List<String> cells(Row row, int level, ToIntFunction<Shared> place) {
        List<String> cells = new ArrayList<>(List.of(String.valueOf(level)));
        for (Shared column : levels.get(level)) {
            String cell = wording(row.trimmed(place.applyAsInt(column)));
            if (text.filter(column::equals).isPresent() || !Decimals.isNumber(cell)) {
                cells.add(cell);
            } else {
                cells.add(column.inScores() == scoreColumn ? rounded(Decimals.value(cell)) : Labels.typedForm(cell));
            }
        }
        return cells;
    }

    private static String rounded(double score) {
        return Double.isFinite(score)
                ? new BigDecimal(score, DIGITS).stripTrailingZeros().toString()
                : "";
    }

    private Candidates candidates(KeyItem item, int level) {
        return Objects.requireNonNull(candidates.get(cells(item.row, level, Shared::inKey)));
    }

    /** Comes after the last row is offered. */
    void refuseAbsent(Collection<KeyItem> items) {
        List<String> absent = items.stream()
                .filter(item -> candidates(item, 0).rows == 0)
                .map(item -> item.id)
                .toList();
        if (!absent.isEmpty()) {
            List<String> columns = levels.get(0).stream()
                    .map(column -> scores.get(column.inScores()).name())
                    .toList();
            throw new InputException(
                    "The key is of other texts: going by " + Suggestion.list(columns) + ", the table of scores lacks "
                            + Counted.listed("item", absent) + " of its " + items.size()
                            + ". Give the table that the sample was drawn from, with all its rows, and read both"
                            + " files in the same encoding.",
                    Calibrator.KEY);
        }
    }

    /** The item's score and group, or null where its row was left out. */
    ScoredTexts.@Nullable Scored find(KeyItem item) {
        for (int level = 0; level < levels.size(); level++) {
            Candidates fitting = candidates(item, level);
            if (fitting.rows > 0 && !fitting.differ) {
                return fitting.first;
            }
        }
        throw new InputException(
                "Item " + item.id + " fits " + Counted.of(candidates(item, 0).rows, "row")
                        + " of the table of scores, which differ in their score or group. Keep a column of ids in"
                        + " both tables, or give equal texts the same score.",
                Calibrator.KEY);
    }
}
