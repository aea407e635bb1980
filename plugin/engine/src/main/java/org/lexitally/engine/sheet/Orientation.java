package org.lexitally.engine.sheet;

import com.ibm.icu.lang.UCharacter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;

/** Finds the layout of a table that has only words, and no header with known names. */
final class Orientation {
    /** So many times as long as wide, a table has its lists along that side. */
    private static final int LOPSIDED = 3;

    private final Body body;
    private final List<Field> fields;
    private final Field first;
    private final Line top;

    private Orientation(Body body) {
        this.body = body;
        fields = body.used();
        first = fields.get(0);
        top = body.lines().get(0);
    }

    /** With {@code headed}, the first row is known to be names. */
    static SheetLayout of(Body body, boolean headed, Consumer<String> warnings) {
        return new Orientation(body).layout(headed, warnings);
    }

    private SheetLayout layout(boolean headed, Consumer<String> warnings) {
        if (fields.size() == 1) {
            return SheetLayout.LIST;
        }
        if (fields.size() > 2 && first.hasCategories()) {
            return SheetLayout.LINES;
        }
        if (isLong()) {
            return SheetLayout.LONG;
        }
        List<String> across = fields.stream().map(field -> field.cell(top)).toList();
        List<String> down = body.lines().stream().map(first::cell).toList();
        boolean columns = !across.contains("");
        boolean lines = !down.contains("");
        int vote = columns != lines
                ? (columns ? 1 : -1)
                : !columns
                        ? 0
                        : headed && across.stream().allMatch(Orientation::canBeCategory) ? 1 : vote(across, down);
        if (vote == 0 || (down.size() == 1 && vote > 0)) {
            throw body.doubt(
                    "Its categories may be in the first row (" + Suggestion.list(across) + "), in the first column ("
                            + Suggestion.list(down)
                            + ") or elsewhere. Choose its layout, or give it a header such as Category, Entry.",
                    Option.LAYOUT);
        }
        if (columns && lines && !headed) {
            warnings.accept(body.name() + " is read with one category a "
                    + (vote > 0 ? "column: " + Suggestion.list(across) : "line: " + Suggestion.list(down)) + ".");
        }
        return vote > 0 ? SheetLayout.COLUMNS : SheetLayout.LINES;
    }

    /** Among many columns of words, a few will repeat some by chance. */
    private boolean isLong() {
        int rows = body.lines().size();
        if (fields.size() == 2) {
            return !canBeCategory(first.cell(top))
                    || (fields.get(1).hasUsualCategories() && !first.hasUsualCategories())
                    || first.hasCategories()
                    || (2 * fields.get(1).filled > rows && fields.get(1).hasCategories());
        }
        return fields.stream().anyMatch(field -> field.filled == rows && LOPSIDED * field.distinct() <= rows);
    }

    private static boolean canBeCategory(String cell) {
        return cell.codePoints().anyMatch(UCharacter::isLetter)
                && !cell.contains("*")
                && Spelling.listed(cell).size() < 3;
    }

    /** Positive for categories across the top, negative for categories down the side, 0 where the signs disagree. */
    private int vote(List<String> across, List<String> down) {
        if (down.size() == 1) {
            return 0;
        }
        int rowHoles = body.lines().stream().anyMatch(line -> line.filled() < line.width() - first.index) ? 1 : 0;
        int columnHoles = fields.stream().anyMatch(Field::hasHoles) ? 1 : 0;
        int loneInRow = body.lines().stream().anyMatch(line -> line.filled() == 1) ? 1 : 0;
        int loneInColumn = fields.stream().anyMatch(field -> field.filled == 1) ? 1 : 0;
        int lists = fields.size() == 2
                        && fields.get(1)
                                .cells()
                                .anyMatch(cell -> Spelling.listed(cell).size() > 1)
                        && down.stream().allMatch(cell -> Spelling.listed(cell).size() == 1)
                ? -1
                : 0;
        boolean ragged = fields.stream().anyMatch(field -> field.filled < down.size());
        int shape = ragged && down.size() >= LOPSIDED * across.size()
                ? 1
                : across.size() >= LOPSIDED * down.size() ? -1 : 0;
        int[] signs = {
            rowHoles - columnHoles,
            Boolean.compare(
                    across.stream().allMatch(Orientation::canBeCategory),
                    down.stream().allMatch(Orientation::canBeCategory)),
            lists,
            standsOut(across, down, Names::isUsualCategory),
            standsOut(across, down, cell -> UCharacter.isUUppercase(cell.codePointAt(0))),
            shape != 0 ? shape : loneInRow - loneInColumn
        };
        return IntStream.of(signs).max().orElse(0) + IntStream.of(signs).min().orElse(0);
    }

    /** Which of the two has the trait in most cells, where the other has it in few. They share their first cell. */
    private static int standsOut(List<String> across, List<String> down, Predicate<String> trait) {
        double difference = share(across, trait) - share(down, trait);
        return Math.abs(difference) > 0.5 ? (int) Math.signum(difference) : 0;
    }

    private static double share(List<String> cells, Predicate<String> trait) {
        return cells.stream()
                .skip(1)
                .limit(1000)
                .mapToInt(cell -> trait.test(cell) ? 1 : 0)
                .average()
                .orElse(0);
    }

    /** Whether a long table's first row is a header after all: it has a category that no other row has. */
    static boolean hasHeader(Body body, boolean headed) {
        Line top = body.lines().get(0);
        return body.used().stream()
                .filter(field -> field.hasText() && field.hasCategories())
                .min(Comparator.comparingInt(Field::distinct))
                .filter(field -> {
                    Map<String, Long> uses =
                            field.cells().collect(Collectors.groupingBy(cell -> cell, Collectors.counting()));
                    boolean othersRepeat =
                            uses.values().stream().filter(count -> count == 1).count() == 1;
                    return uses.getOrDefault(field.cell(top), 0L) == 1
                            && (headed
                                    || Names.isCategory(field.cell(top))
                                    || (othersRepeat && uses.size() > 2 && field.filled > 10));
                })
                .isPresent();
    }
}
