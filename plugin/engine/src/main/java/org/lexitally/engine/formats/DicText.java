package org.lexitally.engine.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.table.Cancel;

/** Writes LIWC's .dic format, as {@link DicParser} reads it. */
final class DicText {
    private final Map<Category, Integer> ids = new LinkedHashMap<>();

    private DicText() {}

    static String of(Dictionary dictionary) {
        return new DicText().text(dictionary);
    }

    private String text(Dictionary dictionary) {
        var text = new StringBuilder("%\n");
        Branch.root(dictionary).categories().forEach(category -> {
            ids.put(category, ids.size() + 1);
            text.append("\t".repeat(category.names().size() - 1) + ids.size() + "\t" + category.name() + "\n");
        });
        text.append("%\n");
        Map<String, List<Entry>> lines = new LinkedHashMap<>();
        dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .forEach(entry -> lines.computeIfAbsent(opening(entry), key -> new ArrayList<>())
                        .add(entry));
        lines.forEach((opening, rows) -> text.append(opening + "\t" + String.join("\t", codes(rows)) + "\n"));
        return text.toString();
    }

    private static String opening(Entry entry) {
        Cancel.check();
        Condition condition = entry.condition();
        String text =
                (isLead(condition) ? "(" + Objects.requireNonNull(condition).words() + ") " : "") + entry.text();
        return text.equals(Tabs.unquoted(text)) ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static boolean isLead(@Nullable Condition condition) {
        return condition != null && condition.kind() == Condition.Kind.PRECEDED_BY;
    }

    /** A reversed condition can stand only after the slash of the condition itself. */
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
        return codes.isEmpty() ? Set.of(id(rows.get(0).category())) : codes;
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
