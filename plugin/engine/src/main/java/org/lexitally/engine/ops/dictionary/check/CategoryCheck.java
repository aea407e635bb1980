package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/** The checks of categories: empty ones, those that a language lacks, and those that a condition names in vain. */
final class CategoryCheck {
    private final Findings findings;

    /** For each language, its categories with their ancestors, and whether each has entries. */
    private final Map<@Nullable Language, Map<Category, Boolean>> filled = new LinkedHashMap<>();

    private CategoryCheck(Findings findings) {
        this.findings = findings;
    }

    static void check(Dictionary dictionary, Findings findings) {
        var check = new CategoryCheck(findings);
        for (Entry row : dictionary.entries()) {
            Map<Category, Boolean> own =
                    check.filled.computeIfAbsent(row.language(), language -> new LinkedHashMap<>());
            if (!own.getOrDefault(row.category(), false)) {
                row.category()
                        .lineage()
                        .forEach(category -> own.merge(category, row.text() != null, Boolean::logicalOr));
            }
        }
        dictionary.entries().stream()
                .filter(row -> row.text() == null && row.match() != Match.ABSENT)
                .distinct()
                .forEach(check::empty);
        dictionary.entries().forEach(check::condition);
        check.missing();
    }

    /** The categories of this language, of a wider one, and of none. */
    private Stream<Map<Category, Boolean>> serving(@Nullable Language language) {
        return filled.entrySet().stream()
                .filter(of -> Language.serves(of.getKey(), language))
                .map(Map.Entry::getValue);
    }

    private void empty(Entry declaration) {
        if (serving(declaration.language()).noneMatch(own -> own.getOrDefault(declaration.category(), false))) {
            findings.add(
                    Finding.EMPTY_CATEGORY,
                    declaration,
                    "It has no entries, so every text scores 0.",
                    "Add entries, or remove it.");
        }
    }

    private void condition(Entry row) {
        Condition condition = row.condition();
        if (condition != null
                && !condition.negated()
                && !condition.categories().isEmpty()
                && condition.categories().stream().noneMatch(wanted -> hasEntries(row.language(), wanted))) {
            findings.add(
                    Finding.NEVER_MATCHES,
                    row,
                    "It must be " + condition + ", and no word is in there.",
                    "Correct the condition, or fill that category.");
        }
    }

    private boolean hasEntries(@Nullable Language language, Category wanted) {
        return serving(language)
                .anyMatch(own -> own.getOrDefault(wanted, false)
                        || own.entrySet().stream()
                                .anyMatch(known -> known.getValue()
                                        && Category.parse(known.getKey().name()).equals(wanted)));
    }

    private void missing() {
        Map<Category, List<String>> holders = new LinkedHashMap<>();
        List<Language> languages =
                filled.keySet().stream().filter(Objects::nonNull).toList();
        for (Language language : languages) {
            filled.getOrDefault(language, Map.of())
                    .keySet()
                    .forEach(category -> holders.computeIfAbsent(category, key -> new ArrayList<>())
                            .add(language.tag()));
        }
        for (Language language : languages) {
            List<Map<Category, Boolean>> own = serving(language).toList();
            holders.forEach((category, others) -> {
                if (own.stream().noneMatch(known -> known.containsKey(category))) {
                    findings.add(
                            Finding.MISSING_CATEGORY,
                            new Origin("", language).entry(category, null, 1, null),
                            "The dictionary has it for " + Suggestion.list(others)
                                    + ", so in this language its scores are missing.",
                            "Add entries, or give the same path to the category that matches it.");
                }
            });
        }
    }
}
