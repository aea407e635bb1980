package org.lexitally.engine.ops.dictionary.translate;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;

/** The translations of single entries, from a dictionary table that went through Text Translator. */
final class EntryTranslations {
    /** By the entry without its case. */
    private final Map<String, Set<String>> byEntry = new HashMap<>();

    /** Reads those into one language. A translation whose language is not given is taken to be one of them. */
    EntryTranslations(Table table, Language into) {
        Columns columns = table.columns();
        int entries = entryColumn(columns);
        List<Translation> translations = Translation.in(columns);
        Set<String> others = new LinkedHashSet<>();
        table.read(row -> {
            for (Translation translation : translations) {
                String text = row.trimmed(columns.find(translation.column()).orElseThrow());
                String column = translation.language();
                String label =
                        column == null ? "" : row.trimmed(columns.find(column).orElseThrow());
                if (Decimals.isMissing(text)) {
                    continue;
                }
                if (label.isEmpty()
                        || Language.parse(label)
                                .filter(of -> !into.servedBy(List.of(of)).isEmpty())
                                .isPresent()) {
                    add(row.trimmed(entries), text);
                } else {
                    others.add(label);
                }
            }
        });
        if (byEntry.isEmpty() && !others.isEmpty()) {
            throw new InputException(
                    "The entries were translated into " + Suggestion.list(others) + ", and the new dictionary is in "
                            + into + ". Translate them into " + into + ".",
                    DictionaryTranslator.TRANSLATIONS);
        }
    }

    /** Refuses a table that has no entries, or no translation of them. */
    static void check(Columns columns) {
        String entries = columns.get(entryColumn(columns)).name();
        List<Translation> translations = Translation.in(columns);
        if (translations.isEmpty()) {
            throw refusal(columns);
        }
        for (Translation translation : translations) {
            if (!translation.source().isEmpty() && !translation.source().equals(entries)) {
                throw new InputException(
                        "The table has a translation of the column \"" + translation.source()
                                + "\". Choose Entry as the text column of Text Translator.",
                        DictionaryTranslator.TRANSLATIONS);
            }
        }
    }

    private static int entryColumn(Columns columns) {
        return columns.find(DictionaryTable.ENTRY).orElseThrow(() -> refusal(columns));
    }

    private static InputException refusal(Columns columns) {
        return new InputException(
                "The translations need the columns Entry and Translated Text, as Text Translator gives them for a"
                        + " dictionary. This table has "
                        + (columns.size() == 0 ? "no columns" : Suggestion.list(columns.names())) + ".",
                DictionaryTranslator.TRANSLATIONS);
    }

    /** A service keeps or moves a wildcard as it likes, and leaves a stump such as {@code happ*} as it is. */
    private void add(String entry, String translation) {
        String key = Folding.caseless(entry);
        if (!entry.contains("*")
                || !key.replace("*", "")
                        .equals(Folding.caseless(translation.replace("*", "").strip()))) {
            byEntry.computeIfAbsent(key, none -> new LinkedHashSet<>()).add(translation.replace("*", ""));
        }
    }

    /** An entry that needs a context has none, since it was translated without that. */
    Set<String> of(Entry entry) {
        Condition condition = entry.condition();
        return condition != null && !condition.negated()
                ? Set.of()
                : byEntry.getOrDefault(Folding.caseless(String.valueOf(entry.text())), Set.of());
    }
}
