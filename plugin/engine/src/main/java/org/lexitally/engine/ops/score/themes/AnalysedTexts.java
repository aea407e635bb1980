package org.lexitally.engine.ops.score.themes;

import static org.lexitally.engine.ops.score.themes.MeaningExtractor.ONLY_LANGUAGE;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** The texts that are analysed: those that have words, and are in the one language. For one thread. */
final class AnalysedTexts {
    /** Why a row takes no part. */
    enum Gap {
        NO_WORDS("No words", "without words"),
        NO_LANGUAGE("Unknown language", "with an empty or unknown language"),
        OTHER_LANGUAGE("Another language", "in another language");

        final String note;
        private final String phrase;

        Gap(String note, String phrase) {
            this.note = note;
            this.phrase = phrase;
        }
    }

    final TextInput input;
    final String textColumn;
    final Language language;
    final TextRules rules;
    final TextCheck check;

    private final TextSplitter splitter;
    private final Map<String, Optional<Gap>> gapsByLabel = new HashMap<>();
    private final Map<Gap, Long> gaps = new EnumMap<>(Gap.class);
    private long texts;

    AnalysedTexts(Context context, TextInput input) {
        this.input = input;
        Columns columns = context.columns(MeaningExtractor.TEXTS);
        textColumn = columns.get(input.textColumn()).name();
        language = input.hasLanguageColumn()
                ? chosenLanguage(context.table(MeaningExtractor.TEXTS, 0.05), context.get(ONLY_LANGUAGE))
                : new Language(input.fixedLanguage());
        rules = input.rules(language);
        splitter = rules.splitter();
        check = new TextCheck(columns, input);
    }

    /** Refuses settings that give no language, or choose one where there is no choice. */
    static void check(TextInput input, Settings settings) {
        String only = settings.get(ONLY_LANGUAGE);
        if (!only.isBlank()) {
            Language.require(only, ONLY_LANGUAGE);
            if (!input.hasLanguageColumn()) {
                throw new InputException(
                        "To analyse only the texts in \"" + only + "\", choose the column that gives each text's"
                                + " language. Language Detector (the command detect) can add one.",
                        TextSettings.LANGUAGE_COLUMN);
            }
        } else if (!input.hasLanguageColumn() && input.fixedLanguage().isEmpty()) {
            throw new InputException(
                    "Stop words and stems depend on the language. Say which one the texts are in.",
                    TextSettings.LANGUAGE);
        }
    }

    /** Variants of a language, such as pt-BR and pt-PT, are one. */
    private Language chosenLanguage(Table table, String only) {
        List<Language> found = languagesByFrequency(table);
        if (found.isEmpty()) {
            throw new InputException(
                    "No text has a known language. Choose the column that holds languages, or give one for all rows.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        List<String> tags = found.stream().map(Language::tag).toList();
        Language chosen = only.isBlank() ? found.get(0) : Language.require(only, ONLY_LANGUAGE);
        if (found.stream().noneMatch(other -> areOne(chosen, other))) {
            throw new InputException(
                    "No text is in " + chosen + ". The table has " + Suggestion.list(tags) + ".", ONLY_LANGUAGE);
        }
        if (only.isBlank() && !found.stream().allMatch(other -> areOne(chosen, other))) {
            throw InputException.question(
                    "The texts are in several languages (" + Suggestion.list(tags) + "), so the themes would only be"
                            + " the languages. Analyse one at a time, or translate the texts into one first.",
                    List.of(Proposal.of(ONLY_LANGUAGE, chosen.tag())));
        }
        return chosen;
    }

    private List<Language> languagesByFrequency(Table table) {
        Map<String, Long> labels = new HashMap<>();
        table.read(row -> {
            if (!text(row).isBlank()) {
                labels.merge(input.language(row), 1L, Long::sum);
                TextInput.requireFewLabels(labels.size());
            }
        });
        Map<Language, Long> counts = new HashMap<>();
        labels.forEach((label, count) -> Language.parse(label).ifPresent(of -> counts.merge(of, count, Long::sum)));
        return counts.keySet().stream()
                .sorted(Comparator.<Language, Long>comparing(counts::get)
                        .reversed()
                        .thenComparing(Language::tag))
                .toList();
    }

    private static boolean areOne(Language one, Language other) {
        return !other.servedBy(List.of(one)).isEmpty();
    }

    /** R writes a missing text as NA, which would become a common word. */
    private String text(Row row) {
        String text = input.text(row);
        return text == null || text.strip().equals("NA") ? "" : text;
    }

    /** A splitter that stands on the first word of the text, or null where it has none. */
    @Nullable
    TextSplitter open(String text) {
        splitter.read(text);
        return splitter.nextWord() ? splitter : null;
    }

    /** Hands a row that takes part to the reader, as a splitter on its first word. Of any other it gives the cause. */
    Optional<Gap> read(Row row, Consumer<TextSplitter> reader) {
        String text = text(row);
        Optional<Gap> gap = text.isBlank()
                ? Optional.of(Gap.NO_WORDS)
                : gapsByLabel.computeIfAbsent(input.language(row), this::gap);
        TextSplitter words = gap.isPresent() ? null : open(text);
        if (words == null) {
            return gap.or(() -> Optional.of(Gap.NO_WORDS));
        }
        reader.accept(words);
        return gap;
    }

    private Optional<Gap> gap(String label) {
        Optional<Language> given = Language.parse(label);
        return given.isEmpty()
                ? Optional.of(Gap.NO_LANGUAGE)
                : Optional.of(Gap.OTHER_LANGUAGE).filter(gap -> !areOne(language, given.get()));
    }

    /** The first reading of the texts, which also counts and samples them. */
    void survey(Table table, Consumer<TextSplitter> reader) {
        table.read(row -> read(row, reader).ifPresentOrElse(gap -> gaps.merge(gap, 1L, Long::sum), () -> {
            texts++;
            check.see(row, text(row));
        }));
    }

    /** How many take part, once they were surveyed. */
    long texts() {
        return texts;
    }

    /** Such as {@code 3 texts without words}, or an empty string. */
    String leftOut() {
        return gaps.entrySet().stream()
                .map(gap -> Counted.of(gap.getValue(), "text") + " " + gap.getKey().phrase)
                .collect(Collectors.joining(", "));
    }

    void report(Consumer<String> warnings) {
        check.reportTexts(warnings);
        check.reportColumns(label -> language, warnings);
        if (!gaps.isEmpty()) {
            warnings.accept("Left out of the themes, and without scores: " + leftOut() + ".");
        }
    }
}
