package org.lexitally.engine.internal.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.dictionary.io.ReadingSettings;

/** Asks for the layout or the roles of columns, and proposes an answer. Nothing is read by these proposals unless the user agrees. */
final class Likeliest {
    private Likeliest() {}

    /** The first row has the categories, unless it cannot, or the rows look like pairs or like lines of words. */
    static Doubt layout(Body body, List<Field> fields, List<String> across) {
        Field first = fields.get(0);
        Field last = fields.get(fields.size() - 1);
        boolean pairs = fields.size() == 2 && last.isFull() && (last.hasDoubles() || last.hasUsualCategories());
        boolean lines = first.isFull()
                ? body.header() == null
                        && (first.filled < fields.size()
                                || last.hasHoles()
                                || last.cells().anyMatch(Lists::isList))
                : first.hasHoles() && last.isFull();
        SheetLayout likeliest = SheetLayout.LONG;
        if (body.header() == null && body.lines().size() == 1 && fields.size() > 2) {
            likeliest = SheetLayout.LIST;
        } else if (!pairs && !lines && across.stream().allMatch(Names::canBeCategory)) {
            likeliest = SheetLayout.COLUMNS;
        } else if (!pairs && first.cells().allMatch(Names::canBeCategory)) {
            if (body.header() == null
                    && fields.size() == 2
                    && isCapitalized(across.get(1))
                    && !last.mostly(Likeliest::isCapitalized)) {
                return FirstRow.doubt(body.lines().get(0));
            }
            likeliest = SheetLayout.LINES;
        }
        return new Doubt(
                "Its categories may be in the first row (" + Suggestion.list(across) + "), in the first column ("
                        + Suggestion.list(first.sample()) + "), elsewhere or nowhere.",
                ReadingSettings.LAYOUT,
                likeliest);
    }

    private static boolean isCapitalized(String cell) {
        return cell.matches("\\p{Lu}[^,;]*");
    }

    /** Where rows differ in length and no column repeats, they have entries to their end. */
    static Doubt entries(Body body, List<Field> words, List<Field> best) {
        Field first = best.get(0);
        List<Field> after =
                body.used().stream().filter(field -> field.index >= first.index).toList();
        boolean ragged = body.header() == null
                && (after.size() > 2 || !after.get(after.size() - 1).isFull())
                && after.stream()
                        .skip(1)
                        .noneMatch(field -> field.hasValues() || field.repeats() || field.hasFormsOf(first));
        return new Doubt(
                "Its entries may be in any of the columns " + Field.labels(words) + ".",
                body.choice(ReadingSettings.ENTRY_COLUMNS, ragged ? after : best));
    }

    /** Those with usual categories go first, and then those with such a name or with words that stand twice. */
    static Doubt categories(Body body, List<Field> words, int scores) {
        String question = (words.size() > 1 ? "Any of the columns " : "Column ") + Field.labels(words)
                + " may have categories, more entries, or notes.";
        List<Field> likely = firstThatFit(
                words,
                List.of(
                        Field::hasUsualCategories,
                        field -> Names.isRole(field.name)
                                || (field.hasDoubles()
                                        && !field.hasPartsOfSpeech()
                                        && (scores == 0 || words.size() == 1)),
                        field -> scores == 0));
        if (likely.isEmpty()) {
            return new Doubt(question, ReadingSettings.LAYOUT, SheetLayout.WIDE);
        }
        List<Field> levels =
                likely.stream().sorted(Comparator.comparingInt(Field::distinct)).toList();
        return likely.size() == 1 || likely.get(likely.size() - 1).isFull()
                ? new Doubt(question, body.choice(ReadingSettings.CATEGORY_COLUMNS, levels))
                : new Doubt(
                        question,
                        body.choice(ReadingSettings.CATEGORY_COLUMNS, likely.subList(0, 1)),
                        body.choice(ReadingSettings.FURTHER_CATEGORIES, likely.subList(1, likely.size())));
    }

    /** Those with a weight's name go first, and then signed numbers. */
    static Doubt weights(Body body, List<Field> numbers, boolean onlyOne) {
        List<Field> likely = firstThatFit(
                numbers,
                List.of(
                        field -> Names.isWeight(field.name)
                                || Names.isUsualCategory(field.name)
                                || field.name.matches(".*[ ._]M"),
                        field -> field.negatives > 0,
                        field -> true));
        return new Doubt(
                "The numbers in " + (numbers.size() > 1 ? "any of the columns " : "column ") + Field.labels(numbers)
                        + " may be weights, or counts or codes.",
                body.choice(ReadingSettings.WEIGHT_COLUMNS, onlyOne ? likely.subList(0, 1) : likely));
    }

    private static List<Field> firstThatFit(List<Field> fields, List<Predicate<Field>> tests) {
        return tests.stream()
                .map(test -> fields.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
