package org.lexitally.engine.internal.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;

/** Looks for signs that a table was misread, whatever led to that. A sign never changes a reading: it raises an {@link Ambiguity}. */
final class SanityChecks {
    private static final int SAMPLE = 1000;
    private static final Pattern MARKUP =
            Pattern.compile("\t|<[a-z/][^>]*>.*<|\\p{L}[:=]\\S*[:=]|^[\\p{L} *]+[:=(,;] ?-?\\d|[{}]\\p{L}|\": ");

    private static final Pattern AND = Pattern.compile("\\S (and|or|und|oder|&) \\S");

    private SanityChecks() {}

    /** The row above a table's entries may be a header after all if it alone has its category. */
    static void checkFirstRow(Body body, List<SheetColumn> categories) {
        Line top = body.lines().get(0);
        for (SheetColumn column : categories) {
            if (column.hasDoubles()
                    && column.cells().filter(column.cell(top)::equals).count() == 1
                    && top.cells().stream().allMatch(Names::canBeCategory)) {
                throw FirstRow.ambiguity(top);
            }
        }
    }

    /** Slashes and spaces also stand in single entries, so they separate only when the user says so. */
    static void checkUnsplitCells(DictionaryBuilder builder, CellStyle style) {
        List<String> cells = builder.texts().limit(SAMPLE).toList();
        List<String> words = cells.stream()
                .filter(cell -> cell.matches("(?!.* (?:AND|NOT) ).*\\p{L}.*(?<![.!?>])"))
                .toList();
        for (String sign : List.of("/", "·", "•", " + ", " - ")) {
            List<String> found =
                    words.stream().filter(cell -> cell.indexOf(sign) > 0).toList();
            if (2 * found.size() > cells.size()
                    || (style == CellStyle.LISTS && found.stream().anyMatch(cell -> cell.contains(" " + sign + " ")))) {
                throw Lists.ambiguity(found.get(0), sign.strip());
            }
        }
        List<String> phrases = words.stream()
                .filter(cell -> StringUtils.countMatches(cell, ' ') > (cells.size() > 1 ? 0 : 1))
                .toList();
        long places = builder.entries().stream()
                .limit(SAMPLE)
                .map(entry -> Arrays.asList(entry.category(), entry.language()))
                .distinct()
                .count();
        boolean onePhraseEach = style != CellStyle.RATED && places == cells.size() && 2 * phrases.size() > cells.size();
        if (onePhraseEach
                || phrases.stream()
                        .anyMatch(cell ->
                                EntrySyntax.SENSE.matcher(cell).results().count() > 1)) {
            throw Lists.ambiguity(phrases.get(0), "space");
        }
    }

    /** In "law, crime and order" the last item may be two. */
    static void checkLastItems(List<String> lists) {
        for (String list : lists) {
            List<String> items = Lists.items(list);
            String last = items.get(items.size() - 1);
            Matcher and = AND.matcher(last);
            if (and.find()) {
                throw Lists.ambiguity(last, ", ; " + and.group(1));
            }
        }
    }

    /** No setting is likely to mend these, so their questions propose none. Choosing a layout overrules them. */
    static void check(Dictionary dictionary, boolean categoriesNamed) {
        List<String> texts = dictionary.entries().stream()
                .map(Entry::text)
                .filter(Objects::nonNull)
                .limit(SAMPLE)
                .toList();
        refuseMostly(texts, Line::isProse, "sentences");
        refuseMostly(texts, Decimals::isNumber, "numbers");
        refuseMostly(texts, MARKUP.asPredicate(), "separators or markup");
        List<String> categories = dictionary.entries().stream()
                .map(Entry::category)
                .distinct()
                .map(Category::name)
                .toList();
        boolean labels = categories.stream()
                .anyMatch(name -> Names.entryRank(name) >= 0 && (Names.isPlural(name) || Names.areRoles(categories)));
        if (!categoriesNamed && categories.size() > 1 && labels) {
            throw new Ambiguity("Its categories would be " + Suggestion.list(categories)
                    + ", which are names for columns. Make a table with these in its first row. If they are its"
                    + " categories, choose its layout.");
        }
        if (!categoriesNamed
                && categories.size() > 3
                && 5L * categories.size() > 4L * dictionary.entries().size()) {
            throw new Ambiguity(
                    "It would have about as many categories as entries. If that is right, choose its layout.");
        }
    }

    private static void refuseMostly(List<String> texts, Predicate<String> sign, String what) {
        List<String> found = texts.stream().filter(sign).toList();
        if (2 * found.size() > texts.size()) {
            throw new Ambiguity("It has " + what + " where a dictionary has words, as in \""
                    + ReadSummary.shortened(found.get(0)) + "\". If those are its entries, choose its layout.");
        }
    }
}
