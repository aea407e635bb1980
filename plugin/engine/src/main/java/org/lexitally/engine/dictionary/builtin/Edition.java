package org.lexitally.engine.dictionary.builtin;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.text.Language;

/**
 * A folder of word lists, one for each language. Its file {@code categories.txt} has a line for each category, which can
 * end in {@code // absent in: pl, ru}.
 *
 * @param name what the table's Dictionary column says
 * @param shared the lists that every language has beside its own
 */
record Edition(String name, String folder, List<String> tags, List<String> shared) {
    private static final String ABSENT = " // absent in: ";

    /** By folder and language. In KNIME, each node after the dictionary asks for the lists whenever it is configured. */
    private static final Map<String, SoftReference<BuiltinList>> LISTS = new ConcurrentHashMap<>();

    /** The dictionary of these languages and categories. A language's list is read when its entries are first needed. */
    Dictionary load(List<Language> languages, Predicate<Category> wanted, Function<Category, Overlap> overlap) {
        Map<Category, List<String>> categories = categories();
        List<Dictionary> parts = new ArrayList<>();
        for (Language language : languages) {
            List<Entry> outline = new ArrayList<>();
            categories.forEach((category, absentIn) -> {
                Match match = absentIn.contains(language.code()) ? Match.ABSENT : Match.WORD;
                if (wanted.test(category)) {
                    outline.add(new Entry(category, null, language, 1, name, match, overlap.apply(category), null));
                }
            });
            parts.add(Dictionary.deferred(language, outline, () -> entries(list(language.code()), outline)));
        }
        return Dictionary.concat(parts);
    }

    /** Each category, with the languages that have no such class of words. */
    Map<Category, List<String>> categories() {
        Map<Category, List<String>> categories = new LinkedHashMap<>();
        text("categories").lines().filter(line -> !line.startsWith("#")).forEach(line -> {
            String[] parts = line.split(ABSENT, 2);
            categories.put(Category.parse(parts[0]), parts.length == 1 ? List.of() : List.of(parts[1].split(", ")));
        });
        return categories;
    }

    BuiltinList list(String code) {
        SoftReference<BuiltinList> kept = LISTS.get(folder + "/" + code);
        BuiltinList known = kept == null ? null : kept.get();
        if (known != null) {
            return known;
        }
        var list = new BuiltinList();
        list.read(text(code));
        shared.forEach(other -> list.read(text(other)));
        LISTS.put(folder + "/" + code, new SoftReference<>(list));
        return list;
    }

    private static List<Entry> entries(BuiltinList list, List<Entry> outline) {
        List<Entry> entries = new ArrayList<>();
        for (Entry row : outline) {
            if (row.match() == Match.ABSENT) {
                entries.add(row);
            }
            list.byCategory()
                    .getOrDefault(row.category(), Map.of())
                    .forEach((item, weight) ->
                            entries.add(row.variant(row.category(), item.text(), weight, item.condition())));
        }
        return entries;
    }

    private String text(String list) {
        return Resources.text(Edition.class, folder + "/" + list + ".txt");
    }
}
