package org.lexitally.engine.internal.entries;

import java.util.HashMap;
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
        return new Entry(
                category,
                text,
                language(row),
                weight,
                name.isEmpty() ? origin.dictionary() : name,
                choice(row, DictionaryTable.MATCH, Match.WORD, Match.STEM),
                choice(row, DictionaryTable.OVERLAP, Overlap.CATEGORY, Overlap.DICTIONARY),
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

    private <E extends Enum<E>> E choice(Row row, String column, E usual, E other) {
        String written = cell(row, column);
        if (written.equalsIgnoreCase(other.name())) {
            return other;
        }
        if (!written.isEmpty() && !written.equalsIgnoreCase(usual.name())) {
            faults.add(row, column + " is \"" + written + "\". Write " + usual + " or " + other + ".");
        }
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
