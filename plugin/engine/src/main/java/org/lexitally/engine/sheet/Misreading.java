package org.lexitally.engine.sheet;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.table.Decimals;

/** Looks for signs that a table was misread, whatever led to that. */
final class Misreading {
    private static final int SAMPLE = 1000;
    private static final Pattern MARKUP =
            Pattern.compile("\t|<[a-z/][^>]*>.*<|\\p{L}[:=]\\S*[:=]|^[\\p{L} *]+[:=(,;] ?-?\\d|[{}]\\p{L}|\": ");

    private Misreading() {}

    /** The row above a table's entries is a header after all if it alone has its category, or has a single entry. */
    static void checkFirstRow(Body body, List<Field> categories) {
        Line top = body.lines().get(0);
        for (Field field : categories) {
            String cell = field.cell(top);
            if (!Names.isUsualCategory(cell)
                    && (field.repeats() || field.hasUsualCategories())
                    && field.cells().filter(cell::equals).count() == 1
                    && top.cells().stream().allMatch(Names::canBeCategory)) {
                throw FirstRow.doubt(top, Header.YES);
            }
        }
    }

    /** The same for a table with one category a line. */
    static void checkFirstLine(Body body) {
        List<List<String>> rows = body.lines().stream()
                .limit(SAMPLE)
                .map(line -> line.filled().stream()
                        .skip(1)
                        .flatMap(cell -> Lists.items(cell).stream())
                        .toList())
                .toList();
        List<List<String>> rest = rows.subList(1, rows.size());
        if (!rest.isEmpty()
                && !rows.get(0).isEmpty()
                && ((rows.get(0).size() == 1 && rest.stream().allMatch(row -> row.size() > 1))
                        || (rows.get(0).size() == 1
                                && Names.isRole(body.lines().get(0).trimmed(0)))
                        || Names.standOut(
                                rows.get(0), rest.stream().flatMap(List::stream).toList()))) {
            throw FirstRow.doubt(body.lines().get(0), Header.YES);
        }
    }

    /** No setting is likely to mend these, so they are doubts with no answer. Choosing a layout overrules them. */
    static void check(Dictionary dictionary, boolean categoriesNamed) {
        List<String> texts = dictionary.entries().stream()
                .map(Entry::text)
                .filter(Objects::nonNull)
                .limit(SAMPLE)
                .toList();
        refuseMostly(texts, Line::isProse, "sentences");
        refuseMostly(texts, Decimals::isNumber, "numbers");
        refuseMostly(texts, MARKUP.asPredicate(), "separators or markup");
        long categories =
                dictionary.entries().stream().map(Entry::category).distinct().count();
        if (!categoriesNamed
                && categories > 3
                && 5 * categories > 4L * dictionary.entries().size()) {
            throw new Doubt("It would have about as many categories as entries. If that is right, choose its layout.");
        }
    }

    private static void refuseMostly(List<String> texts, Predicate<String> sign, String what) {
        List<String> found = texts.stream().filter(sign).toList();
        if (2 * found.size() > texts.size()) {
            throw new Doubt("It has " + what + " where a dictionary has words, as in \""
                    + Preview.shortened(found.get(0)) + "\". If those are its entries, choose its layout.");
        }
    }
}
