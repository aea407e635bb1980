package org.lexitally.engine.internal.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSplitter;

/** Gives each row the splitter of its language, for operations that have no dictionary. For one thread. */
public final class TextSplitters {
    private final TextInput input;
    private final Map<String, TextSplitter> byLabel = new HashMap<>();
    private final Map<TextRules, TextSplitter> byRules = new HashMap<>();
    private final Set<String> unknownLabels = new TreeSet<>();

    public TextSplitters(TextInput input) {
        this.input = input;
    }

    public TextSplitter of(Row row) {
        return byLabel.computeIfAbsent(input.language(row), this::splitter);
    }

    private TextSplitter splitter(String label) {
        Language language = Language.parse(label).orElse(null);
        if (language == null && input.hasLanguageColumn()) {
            unknownLabels.add(label);
        }
        return byRules.computeIfAbsent(input.rules(language), TextRules::splitter);
    }

    public void report(Consumer<String> warnings) {
        if (!unknownLabels.isEmpty()) {
            warnings.accept("Texts with an empty or unknown language (" + Suggestion.list(unknownLabels)
                    + ") were split by the general rules.");
        }
    }
}
