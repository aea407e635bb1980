package org.lexitally.engine.internal.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.DetectedLanguage;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/** Warns where a sample of the texts does not fit the settings. It repairs nothing. One instance serves one run. */
public final class TextCheck {
    /** Fewer texts say nothing about their column. */
    private static final int FEWEST_TEXTS = 3;

    /** From this share of the texts on, a column is not prose. */
    private static final double MOST = 0.8;

    /**
     * Lost bytes and control characters also come from a text's source, as where a post was cut off inside a character.
     * Below this share of the texts that go beyond ASCII, the file's encoding is not the cause, and no setting mends them.
     */
    private static final double FEW = 0.02;

    private final Columns table;
    private final String column;
    private final @Nullable String unusedLanguages;
    private final TextSample sample;

    public TextCheck(Columns table, TextInput input) {
        this(table, input, new Tally());
    }

    /** It keeps its sample in the tally. */
    public TextCheck(Columns table, TextInput input, Tally tally) {
        this.table = table;
        column = table.get(input.textColumn()).name();
        // A language column that the user chose is not questioned, unless the texts are a translation into a known
        // language, or their language was detected.
        unusedLanguages = Guess.languageOf(column, table)
                .filter(languages -> !input.hasLanguageColumn()
                        || isTranslation()
                        || DetectedLanguage.of(column, table).isPresent())
                .orElse(null);
        sample = new TextSample(
                input, unusedLanguages == null ? -1 : table.names().indexOf(unusedLanguages), tally);
    }

    private boolean isTranslation() {
        return Translation.in(table).stream().anyMatch(known -> known.column().equals(column));
    }

    /** Takes each row once, in order and on one thread. */
    public void see(Row row, String text) {
        sample.see(row, text);
    }

    public TextSample sample() {
        return sample;
    }

    /** Warns of texts that were decoded wrongly, or are not prose. */
    public void reportTexts(Consumer<String> warnings) {
        reportDecoding(warnings);
        reportProse(warnings);
    }

    public void reportProse(Consumer<String> warnings) {
        if (!notProse(text -> Content.words(text) <= 1, "at most one word", warnings)) {
            notProse(TextCheck::hasFewLetters, "more digits and signs than letters", warnings);
        }
    }

    public void reportDecoding(Consumer<String> warnings) {
        List<String> suspects = sample.texts().stream()
                .map(TextSample.Text::text)
                .filter(Misdecoding::mayHaveTrace)
                .toList();
        for (Misdecoding fault : Misdecoding.values()) {
            List<String> examples = suspects.stream()
                    .flatMap(text -> fault.example(text).stream())
                    .toList();
            if (!examples.isEmpty()
                    && (fault == Misdecoding.UTF_8_AS_SINGLE_BYTES || examples.size() >= FEW * beyondAscii())) {
                warnings.accept("Characters are garbled in " + share(examples.size()) + ", as in \"" + examples.get(0)
                        + "\". The likely cause is " + fault.cause);
                break;
            }
        }
    }

    private long beyondAscii() {
        return sample.texts().stream()
                .filter(text -> text.text().chars().anyMatch(c -> c > '~'))
                .count();
    }

    private boolean notProse(Predicate<String> test, String what, Consumer<String> warnings) {
        int all = sample.texts().size();
        int count = 0;
        // In prose this ends after a fifth of the texts.
        for (int seen = 0; seen < all && count + all - seen >= MOST * all; seen++) {
            count += test.test(sample.texts().get(seen).text()) ? 1 : 0;
        }
        boolean found = count >= Math.max(FEWEST_TEXTS, MOST * all);
        if (found) {
            warnings.accept(
                    share(count) + " have " + what + ". Check that \"" + column + "\" is the column of the texts.");
        }
        return found;
    }

    private static boolean hasFewLetters(String text) {
        int surplus = 0;
        for (int i = 0; i < Math.min(text.length(), 200); i++) {
            char c = text.charAt(i);
            surplus += c > '~' || Character.isLetter(c) ? 1 : c > ' ' ? -1 : 0;
        }
        return surplus < 0;
    }

    /** Warns of a translation that the settings pass over, and of a column of languages that they contradict. */
    public void reportColumns(Function<String, @Nullable Language> scoredAs, Consumer<String> warnings) {
        for (Translation translation : Translation.in(table)) {
            if (translation.source().isEmpty()
                    ? !isTranslation()
                    : translation.source().equals(column)) {
                warnings.accept("The texts of \"" + column + "\" were used, and not the translation in \""
                        + translation.column() + "\". Choose that as the text column, or remove it if you mean these.");
            }
        }
        Set<String> others = new TreeSet<>();
        Map<String, Optional<Language>> parsed = new HashMap<>();
        long count = 0;
        for (TextSample.Text text : unusedLanguages == null ? List.<TextSample.Text>of() : sample.texts()) {
            Language used = scoredAs.apply(text.language());
            Optional<Language> listed = parsed.computeIfAbsent(text.label(), Language::parse);
            if (used != null && listed.isPresent() && !listed.get().code().equals(used.code())) {
                others.add(text.label());
                count++;
            }
        }
        if (count > 0) {
            warnings.accept("The column \"" + unusedLanguages + "\" gives " + share(count) + " another language ("
                    + Suggestion.list(others) + ") than the one that was used. Choose it as the language column, or"
                    + " rename it if it means something else.");
        }
    }

    private String share(long count) {
        return sample.share(count, sample.texts().size(), false);
    }
}
