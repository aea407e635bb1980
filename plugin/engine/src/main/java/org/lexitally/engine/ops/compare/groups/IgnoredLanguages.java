package org.lexitally.engine.ops.compare.groups;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.Folding;

/** Watches a column of languages that the comparison takes no account of, since languages differ in most scores. */
final class IgnoredLanguages {
    /** A column with more spellings than this does not hold languages. */
    private static final int MOST = 500;

    private final ComparedColumns columns;
    private final int column;

    /** For each spelling of a language, the group or outcome of each of its rows, as far as two of them differ. */
    private final Map<String, Set<String>> compared = new HashMap<>();

    IgnoredLanguages(ComparedColumns columns) {
        this.columns = columns;
        column = columns.ignoredLanguage();
    }

    void add(Row row) {
        String language = column < 0 || compared.size() > MOST ? null : Labels.read(row, column);
        if (language != null) {
            Set<String> values = compared.computeIfAbsent(language, key -> new HashSet<>());
            if (values.size() < 2) {
                values.add(Folding.caseless(row.trimmed(columns.compared)));
            }
        }
    }

    /** Warns where language and group coincide. Where they only mix, it returns a remark. */
    Optional<String> report(Confounding confounding, Consumer<String> warnings) {
        Map<String, Set<String>> byLanguage = new HashMap<>();
        compared.forEach((spelling, values) -> byLanguage
                .computeIfAbsent(Labels.looseForm(spelling), key -> new HashSet<>())
                .addAll(values));
        if (byLanguage.size() < 2 || compared.size() > MOST) {
            return Optional.empty();
        }
        if (byLanguage.values().stream().allMatch(values -> values.size() == 1)) {
            warnings.accept(confounding.coincide(columns.name(column))
                    + " Any effect may be one of the language or its dictionary.");
            return Optional.empty();
        }
        return Optional.of("The texts are in " + byLanguage.size() + " languages, which are compared as one. To keep"
                + " them apart, compare within \"" + columns.name(column) + "\".");
    }
}
