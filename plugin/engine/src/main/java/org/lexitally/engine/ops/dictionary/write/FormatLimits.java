package org.lexitally.engine.ops.dictionary.write;

import static org.lexitally.engine.ops.dictionary.write.DictionaryWriter.FORMAT;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.dictionary.io.Format;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;

/** Refuses a dictionary that a format cannot hold, and names what would be lost. */
record FormatLimits(Dictionary dictionary, Target target) {
    void checkFeatures() {
        checkOne("languages", entry -> Objects.toString(entry.language(), "none"));
        checkOne("dictionaries", Entry::dictionary);
        checkNone("stems", "CSV", entry -> entry.match() == Match.STEM);
        if (target == Target.YAML) {
            checkNone(
                    "a star that is no wildcard",
                    ".dic, .dicx or CSV",
                    entry -> String.valueOf(entry.text()).contains("\\*"));
        }
        if (target != Target.DICX) {
            checkNone("weights", ".dicx or CSV", entry -> entry.weight() != 1);
        }
        if (target != Target.YAML) {
            checkNone(
                    "a wildcard for one character",
                    "YAML or CSV",
                    entry -> String.valueOf(entry.text()).contains("[?]"));
        }
    }

    private void checkOne(String what, Function<Entry, String> of) {
        List<String> values = dictionary.entries().stream().map(of).distinct().toList();
        if (values.size() > 1) {
            throw new InputException(
                    target.title + " cannot hold several " + what + ", and there are " + Suggestion.list(values)
                            + ". Write a file for each, or write CSV.",
                    FORMAT);
        }
    }

    private void checkNone(String what, String instead, Predicate<Entry> has) {
        List<String> texts = dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .filter(has)
                .map(Entry::text)
                .distinct()
                .toList();
        if (!texts.isEmpty()) {
            throw new InputException(
                    target.title + " cannot hold " + what + ", as in " + Suggestion.list(texts) + ". Write " + instead
                            + ".",
                    FORMAT);
        }
    }

    /** Some entries and names mean something else in a format's syntax. Reading the text back finds them all. */
    void checkReadsBack(Dictionary written, String text) {
        Format format = target == Target.DIC ? Format.DIC : target == Target.YAML ? Format.YAML : Format.TABLE;
        var file = new TextFile(
                "the file",
                () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                StandardCharsets.UTF_8);
        var settings = Settings.DEFAULTS.with(ReadingSettings.FORMAT, format);
        Set<Listing> back;
        try {
            back = listings(new DictionaryFile(file, null, settings).read(file.name(), warning -> {}))
                    .collect(Collectors.toSet());
        } catch (InputException e) {
            throw new InputException(
                    target.title + " cannot hold this dictionary, which would be read back with a fault: "
                            + e.getMessage() + " Or write CSV.",
                    FORMAT);
        }
        List<String> lost = listings(written)
                .filter(row -> !back.contains(row))
                .distinct()
                .map(Listing::toString)
                .toList();
        if (!lost.isEmpty()) {
            throw new InputException(
                    target.title + " cannot hold " + Suggestion.list(lost)
                            + ", which would be read back as something else. Change that, or write CSV.",
                    FORMAT);
        }
    }

    /** A category, or an entry in it. */
    private record Listing(
            Category category,
            @Nullable String text,
            double weight,
            @Nullable Condition condition) {
        Listing {
            Cancel.check();
        }

        @Override
        public String toString() {
            return text == null
                    ? "the category " + category
                    : text + (weight == 1 ? "" : " with weight " + CsvOutput.cell(weight))
                            + (condition == null ? "" : " (" + condition + ")") + " in " + category;
        }
    }

    private static Stream<Listing> listings(Dictionary dictionary) {
        Stream<Listing> categories =
                Category.allOf(dictionary.entries()).stream().map(category -> new Listing(category, null, 1, null));
        Stream<Listing> entries = dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .map(entry -> new Listing(entry.category(), entry.text(), entry.weight() + 0.0, entry.condition()));
        return Stream.concat(categories, entries);
    }
}
