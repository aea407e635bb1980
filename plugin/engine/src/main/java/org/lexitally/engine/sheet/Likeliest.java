package org.lexitally.engine.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.lexitally.engine.table.Option;

/** Asks which columns have a role, and proposes some. Nothing is read by these proposals unless the user agrees. */
final class Likeliest {
    private Likeliest() {}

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
                body.choice(Option.ENTRY_COLUMNS, ragged ? after : best));
    }

    /** Those with such a name or with usual categories go first, and then those whose words repeat. */
    static Doubt categories(Body body, List<Field> words, int scores) {
        String question = (words.size() > 1 ? "Any of the columns " : "Column ") + Field.labels(words)
                + " may have categories, more entries, or notes.";
        List<Field> likely = firstThatFit(
                words,
                List.of(
                        field -> Names.isCategory(field.name)
                                || Names.isChild(field.name)
                                || Names.isParent(field.name)
                                || Names.isLevel(field.name)
                                || field.hasUsualCategories(),
                        field -> field.repeats() && field.isFull() && (scores == 0 || scores + words.size() == 2),
                        field -> scores == 0));
        if (likely.isEmpty()) {
            return new Doubt(question, Option.LAYOUT, SheetLayout.WIDE);
        }
        List<Field> levels =
                likely.stream().sorted(Comparator.comparingInt(Field::distinct)).toList();
        long paths = body.lines().stream()
                .map(line -> levels.stream().map(field -> field.cell(line)).toList())
                .distinct()
                .count();
        // In a hierarchy the lowest level settles the others, or a higher one is written once above its parts.
        boolean nested = likely.get(0).hasHoles()
                || (likely.stream().allMatch(Field::isFull)
                        && paths == levels.get(levels.size() - 1).distinct());
        return nested || likely.size() == 1
                ? new Doubt(question, body.choice(Option.CATEGORY_COLUMNS, levels))
                : new Doubt(
                        question,
                        body.choice(Option.CATEGORY_COLUMNS, likely.subList(0, 1)),
                        body.choice(Option.FURTHER_CATEGORIES, likely.subList(1, likely.size())));
    }

    /** Those with a weight's name go first, then signed numbers, and then those that are no counts. */
    static Doubt weights(Body body, List<Field> numbers, boolean onlyOne) {
        List<Field> likely = firstThatFit(
                numbers,
                List.of(
                        field -> Names.isWeight(field.name)
                                || Names.isUsualCategory(field.name)
                                || field.name.matches(".*[ ._]M"),
                        field -> field.negatives > 0,
                        field -> field.isFull() && !field.hasCounts(),
                        field -> !field.hasCounts(),
                        field -> true));
        return new Doubt(
                "The numbers in " + (numbers.size() > 1 ? "any of the columns " : "column ") + Field.labels(numbers)
                        + " may be weights, or counts or codes.",
                body.choice(Option.WEIGHT_COLUMNS, onlyOne ? likely.subList(0, 1) : likely));
    }

    private static List<Field> firstThatFit(List<Field> fields, List<Predicate<Field>> tests) {
        return tests.stream()
                .map(test -> fields.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
