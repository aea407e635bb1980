package org.lexitally.engine.internal.entries;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.text.Language;

/** Reads the cells of a row that say where and how its entry applies: all but its category, text and weight. */
public final class Attributes {
    private final Map<String, Integer> indexes;
    private final Origin origin;
    private final Faults faults;
    private final Map<String, Optional<Language>> languages = new HashMap<>();

    /** The indexes are by the names of the {@link DictionaryTable}'s columns. */
    public Attributes(Map<String, Integer> indexes, Origin origin, Faults faults) {
        this.indexes = indexes;
        this.origin = origin;
        this.faults = faults;
    }

    public Entry entry(Row row, Category category, @Nullable String text, double weight) {
        String name = cell(row, DictionaryTable.DICTIONARY);
        Match match = choice(row, DictionaryTable.MATCH, Match.WORD);
        if (match == Match.ABSENT && text != null) {
            faults.add(row, "Match is \"absent\", which is for a row with no entry. Write word or stem.");
        }
        return new Entry(
                category,
                text,
                language(row),
                weight,
                name.isEmpty() ? origin.dictionary() : name,
                match,
                choice(row, DictionaryTable.OVERLAP, Overlap.CATEGORY),
                condition(row));
    }

    String cell(Row row, String column) {
        Integer index = indexes.get(column);
        return index == null ? "" : row.trimmed(index);
    }

    private @Nullable Language language(Row row) {
        String label = cell(row, DictionaryTable.LANGUAGE);
        if (label.isEmpty()) {
            return origin.language();
        }
        Optional<Language> language = languages.computeIfAbsent(label, Language::parse);
        if (language.isEmpty()) {
            faults.add(row, Language.unknown(label));
        }
        return language.orElse(null);
    }

    private <E extends Enum<E>> E choice(Row row, String column, E usual) {
        String written = cell(row, column);
        if (written.isEmpty() || written.equalsIgnoreCase(usual.name())) {
            return usual;
        }
        List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
        for (E other : all) {
            if (written.equalsIgnoreCase(other.name())) {
                return other;
            }
        }
        faults.add(row, column + " is \"" + written + "\". Write " + all.get(0) + " or " + all.get(1) + ".");
        return usual;
    }

    private @Nullable Condition condition(Row row) {
        String text = cell(row, DictionaryTable.CONDITION);
        if (text.isEmpty()) {
            return null;
        }
        Optional<Condition> condition = Condition.parse(text);
        if (condition.isEmpty()) {
            faults.add(
                    row,
                    "\"" + text + "\" is not a condition. Write it like \"followed by: of\", \"not"
                            + " preceded by: did not\" or \"preceded by category: pronoun\".");
        }
        return condition.orElse(null);
    }
}
