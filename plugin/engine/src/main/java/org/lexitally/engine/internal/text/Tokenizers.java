package org.lexitally.engine.internal.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/** Gives each row the tokenizer of its language, for operations that have no dictionary. For one thread. */
public final class Tokenizers {
    private final TextInput input;
    private final Map<String, Tokenizer> byLabel = new HashMap<>();
    private final Map<TextRules, Tokenizer> byRules = new HashMap<>();
    private final Set<String> unknownLabels = new TreeSet<>();

    public Tokenizers(TextInput input) {
        this.input = input;
    }

    public Tokenizer of(Row row) {
        return byLabel.computeIfAbsent(input.language(row), this::tokenizer);
    }

    private Tokenizer tokenizer(String label) {
        Language language = Language.parse(label).orElse(null);
        if (language == null && input.hasLanguageColumn()) {
            unknownLabels.add(label);
        }
        return byRules.computeIfAbsent(input.rules(language), Tokenizer::new);
    }

    public void report(Consumer<String> warnings) {
        if (!unknownLabels.isEmpty()) {
            warnings.accept("Texts with an empty or unknown language (" + Suggestion.list(unknownLabels)
                    + ") were split by the general rules.");
        }
    }
}
