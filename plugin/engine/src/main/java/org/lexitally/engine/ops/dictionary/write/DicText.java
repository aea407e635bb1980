package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;

/** Writes LIWC's .dic format, as Dictionary Reader reads it. */
final class DicText {
    private static final Pattern LEAD_WORDS = Pattern.compile("(?=.*\\p{L})[\\p{L}\\d][\\p{L}\\p{M}\\d'’* ]*");

    private final Map<Category, Integer> ids = new LinkedHashMap<>();

    private DicText() {}

    static String of(Dictionary dictionary) {
        return new DicText().text(dictionary);
    }

    /** Only words can stand in brackets before an entry, and a reversed condition only after the condition itself. */
    static Predicate<Entry> holdsCondition(Dictionary dictionary) {
        Set<List<?>> present = dictionary.entries().stream()
                .filter(row -> row.condition() != null)
                .map(row -> Arrays.asList(row.text(), row.condition()))
                .collect(Collectors.toSet());
        return row -> {
            Condition condition = Objects.requireNonNull(row.condition());
            return isLead(condition)
                    ? !condition.negated()
                            && LEAD_WORDS.matcher(condition.words()).matches()
                    : !condition.negated() || present.contains(Arrays.asList(row.text(), condition.negate()));
        };
    }

    private String text(Dictionary dictionary) {
        var text = new StringBuilder("%\n");
        List<Category> categories = CategoryNode.root(dictionary).categories().toList();
        // Other programs know a category by its name alone, and would merge two of one name.
        boolean paths = categories.stream().map(Category::name).distinct().count() < categories.size();
        for (Category category : categories) {
            ids.put(category, ids.size() + 1);
            String indent = paths ? "" : "\t".repeat(category.names().size() - 1);
            text.append(indent + ids.size() + "\t" + (paths ? category : category.name()) + "\n");
        }
        text.append("%\n");
        Map<String, List<Entry>> lines = new LinkedHashMap<>();
        dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .forEach(entry -> lines.computeIfAbsent(opening(entry), key -> new ArrayList<>())
                        .add(entry));
        lines.forEach((opening, rows) -> {
            rows.sort(Comparator.comparing(row -> ids.getOrDefault(row.category(), 0)));
            text.append(opening + "\t" + String.join("\t", codes(rows)) + "\n");
        });
        return text.toString();
    }

    private static String opening(Entry entry) {
        Cancel.check();
        Condition condition = entry.condition();
        String text =
                (isLead(condition) ? "(" + Objects.requireNonNull(condition).words() + ") " : "") + entry.text();
        // A reader takes one pair of quote marks off a cell, since spreadsheets add those.
        return text.matches("(?s)\".+\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    static boolean isLead(@Nullable Condition condition) {
        return condition != null && condition.kind() == Condition.Kind.PRECEDED_BY;
    }

    /** A reversed condition's categories stand after the slashes of the condition itself. */
    private Set<String> codes(List<Entry> rows) {
        Cancel.check();
        Set<String> codes = new LinkedHashSet<>();
        for (Entry row : rows) {
            Condition condition = row.condition();
            if (condition == null || isLead(condition)) {
                codes.add(id(row.category()));
            } else if (!condition.negated()) {
                List<Entry> peers = under(rows, condition);
                List<Entry> otherwise = under(rows, condition.negate());
                int own = peers.indexOf(row);
                int end = own == peers.size() - 1 ? otherwise.size() : Math.min(own + 1, otherwise.size());
                String code = code(condition) + id(row.category());
                codes.addAll(
                        own >= end
                                ? List.of(code)
                                : otherwise.subList(own, end).stream()
                                        .map(other -> code + "/" + id(other.category()))
                                        .toList());
            }
        }
        return codes;
    }

    private static List<Entry> under(List<Entry> rows, Condition condition) {
        return rows.stream()
                .filter(row -> condition.equals(row.condition()))
                .distinct()
                .toList();
    }

    private String code(Condition condition) {
        return condition.kind() == Condition.Kind.FOLLOWED_BY
                ? "<" + condition.words() + ">"
                : condition.categories().stream().map(this::id).collect(Collectors.joining(" ", "(", ")"));
    }

    private String id(Category category) {
        return String.valueOf(ids.getOrDefault(category, 0));
    }
}
