package org.lexitally.engine.ops.text.align;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;

/** Which targets fail each filter. A filter that is off is tested too, so that its table can say what it would drop. */
final class Filters {
    /** One row for each filter, and one for all that are on. */
    static final Columns COLUMNS = Columns.of(
            Column.text("Filter"),
            Column.text("On"),
            Column.integer("Targets"),
            Column.integer("Failing"),
            Column.number("Percent Failing"),
            Column.integer("Dropped"));

    private record Filter(String reason, boolean on, BitSet failing) {}

    private final int fewestCharacters;
    private final int fewestWords;
    private final int mostWords;
    private final double leastSimilarity;
    private final List<Filter> filters = new ArrayList<>();
    private final BitSet dropped = new BitSet();

    Filters(Settings settings) {
        fewestCharacters = settings.get(AlignmentCheck.FEWEST_CHARACTERS);
        fewestWords = settings.get(AlignmentCheck.FEWEST_WORDS);
        mostWords = settings.get(AlignmentCheck.MOST_WORDS);
        leastSimilarity = Refusals.within(settings, AlignmentCheck.LEAST_SIMILARITY, -1, 1);
        if (fewestWords < 0 || fewestWords > mostWords) {
            throw new InputException(
                    "No text has from " + fewestWords + " to " + mostWords
                            + " words. Give two numbers from 0, the smaller one first.",
                    AlignmentCheck.FEWEST_WORDS);
        }

        String least = BigDecimal.valueOf(leastSimilarity).stripTrailingZeros().toPlainString();
        String words = fewestWords + " or over " + Counted.of(mostWords, "word");
        add("Reference under " + Counted.of(fewestCharacters, "character"), settings.get(AlignmentCheck.BY_CHARACTERS));
        add("Text under " + words, settings.get(AlignmentCheck.BY_WORDS));
        add("Similarity under " + least + " or missing", settings.get(AlignmentCheck.BY_SIMILARITY));
    }

    private void add(String reason, boolean on) {
        filters.add(new Filter(reason, on, new BitSet()));
    }

    /** Tests one text. Its target fails each filter that any of its texts fails. */
    void test(int target, int referenceCharacters, int words, double similarity) {
        failIf(referenceCharacters < fewestCharacters, filters.get(0), target);
        failIf(words < fewestWords || words > mostWords, filters.get(1), target);
        failIf(Double.isNaN(similarity) || similarity < leastSimilarity, filters.get(2), target);
    }

    private void failIf(boolean fails, Filter filter, int target) {
        if (fails) {
            filter.failing.set(target);
            dropped.set(target, filter.on || drops(target));
        }
    }

    boolean drops(int target) {
        return dropped.get(target);
    }

    int dropped() {
        return dropped.cardinality();
    }

    /** Why the target is dropped, or an empty string. */
    String reasons(int target) {
        return filters.stream()
                .filter(filter -> filter.on && filter.failing.get(target))
                .map(Filter::reason)
                .collect(Collectors.joining("; "));
    }

    /** A target that fails several filters counts under each. */
    MemoryTable table(int targets) {
        var table = new MemoryTable(COLUMNS);
        for (Filter filter : filters) {
            int failing = filter.failing.cardinality();
            String on = filter.on ? "yes" : "no";
            table.add(filter.reason, on, targets, failing, 100.0 * failing / targets, filter.on ? failing : 0);
        }
        return table.add("All that are on", null, targets, dropped(), 100.0 * dropped() / targets, dropped());
    }
}
