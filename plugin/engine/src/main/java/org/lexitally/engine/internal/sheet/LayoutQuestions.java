package org.lexitally.engine.internal.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.internal.cells.Suggestion;

/** Asks for the layout or the roles of columns, and proposes an answer. Nothing is read by these proposals unless the user agrees. */
final class LayoutQuestions {
    private LayoutQuestions() {}

    /** The first row has the categories, unless it cannot, or the rows look like pairs or like lines of words. */
    static Ambiguity layout(Body body, List<SheetColumn> columns, List<String> across) {
        SheetColumn first = columns.get(0);
        SheetColumn last = columns.get(columns.size() - 1);
        boolean pairs = columns.size() == 2 && last.isFull() && (last.hasDoubles() || last.hasUsualCategories());
        boolean lines = first.isFull()
                ? body.header() == null
                        && (first.filled < columns.size()
                                || last.hasHoles()
                                || last.cells().anyMatch(Lists::isList))
                : first.hasHoles() && last.isFull();
        SheetLayout likeliest = SheetLayout.LONG;
        if (body.header() == null && body.lines().size() == 1 && columns.size() > 2) {
            likeliest = SheetLayout.LIST;
        } else if (!pairs && !lines && across.stream().allMatch(Names::canBeCategory)) {
            likeliest = SheetLayout.COLUMNS;
        } else if (!pairs && first.cells().allMatch(Names::canBeCategory)) {
            if (body.header() == null
                    && columns.size() == 2
                    && isCapitalized(across.get(1))
                    && !last.mostly(LayoutQuestions::isCapitalized)) {
                return FirstRow.ambiguity(body.lines().get(0));
            }
            likeliest = SheetLayout.LINES;
        }
        return new Ambiguity(
                "Its categories may be in the first row (" + Suggestion.list(across) + "), in the first column ("
                        + Suggestion.list(first.sample()) + "), elsewhere or nowhere.",
                ReadingSettings.LAYOUT,
                likeliest);
    }

    private static boolean isCapitalized(String cell) {
        return cell.matches("\\p{Lu}[^,;]*");
    }

    /** Where rows differ in length and no column repeats, they have entries to their end. */
    static Ambiguity entries(Body body, List<SheetColumn> words, List<SheetColumn> best) {
        SheetColumn first = best.get(0);
        List<SheetColumn> after = body.used().stream()
                .filter(column -> column.index >= first.index)
                .toList();
        boolean ragged = body.header() == null
                && (after.size() > 2 || !after.get(after.size() - 1).isFull())
                && after.stream()
                        .skip(1)
                        .noneMatch(column -> column.hasValues() || column.repeats() || column.hasFormsOf(first));
        return new Ambiguity(
                "Its entries may be in any of the columns " + SheetColumn.labels(words) + ".",
                body.choice(ReadingSettings.ENTRY_COLUMNS, ragged ? after : best));
    }

    /** Proposes the columns that hold usual categories, or else those with a role's name or with words that repeat. */
    static Ambiguity categories(Body body, List<SheetColumn> words, int scores) {
        String question = (words.size() > 1 ? "Any of the columns " : "Column ") + SheetColumn.labels(words)
                + " may have categories, more entries, or notes.";
        List<SheetColumn> likely = firstThatFit(
                words,
                List.of(
                        SheetColumn::hasUsualCategories,
                        column -> Names.isRole(column.name)
                                || (column.hasDoubles()
                                        && !column.hasPartsOfSpeech()
                                        && (scores == 0 || words.size() == 1)),
                        column -> scores == 0));
        if (likely.isEmpty()) {
            return new Ambiguity(question, ReadingSettings.LAYOUT, SheetLayout.WIDE);
        }
        List<SheetColumn> levels = likely.stream()
                .sorted(Comparator.comparingInt(SheetColumn::distinct))
                .toList();
        return likely.size() == 1 || likely.get(likely.size() - 1).isFull()
                ? new Ambiguity(question, body.choice(ReadingSettings.CATEGORY_COLUMNS, levels))
                : new Ambiguity(
                        question,
                        body.choice(ReadingSettings.CATEGORY_COLUMNS, likely.subList(0, 1)),
                        body.choice(ReadingSettings.FURTHER_CATEGORIES, likely.subList(1, likely.size())));
    }

    /** Proposes the columns with a weight's name, or else those with negative numbers. */
    static Ambiguity weights(Body body, List<SheetColumn> numbers, boolean onlyOne) {
        List<SheetColumn> likely = firstThatFit(
                numbers,
                List.of(
                        column -> Names.isWeight(column.name)
                                || Names.isUsualCategory(column.name)
                                || column.name.matches(".*[ ._]M"),
                        column -> column.negatives > 0,
                        column -> true));
        return new Ambiguity(
                "The numbers in " + (numbers.size() > 1 ? "any of the columns " : "column ")
                        + SheetColumn.labels(numbers) + " may be weights, or counts or codes.",
                body.choice(ReadingSettings.WEIGHT_COLUMNS, onlyOne ? likely.subList(0, 1) : likely));
    }

    private static List<SheetColumn> firstThatFit(List<SheetColumn> columns, List<Predicate<SheetColumn>> tests) {
        return tests.stream()
                .map(test -> columns.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
