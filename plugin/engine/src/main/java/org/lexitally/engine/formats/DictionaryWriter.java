package org.lexitally.engine.formats;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.file.CsvOutput;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.table.Cancel;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;

/** Writes a dictionary in another tool's format, or refuses and names what that format would lose. */
public final class DictionaryWriter {
    private final Dictionary dictionary;
    private final Target target;

    /** The formats that can be written. */
    public enum Target {
        DIC(".dic"),
        DICX(".dicx"),
        YAML("YAML"),
        CSV("CSV");

        private final String title;

        Target(String title) {
            this.title = title;
        }

        /** The format that a file's name asks for. */
        public static Optional<Target> of(String fileName) {
            String extension = TextFile.isGzip(fileName)
                    ? ""
                    : DictionaryFile.extension(fileName).replace("yml", "yaml");
            return Stream.of(values())
                    .filter(target -> target.name().equalsIgnoreCase(extension))
                    .findFirst();
        }
    }

    private DictionaryWriter(Dictionary dictionary, Target target) {
        this.dictionary = dictionary;
        this.target = target;
    }

    /**
     * The file's text.
     *
     * @param adoptOverlap whether the entries may take the overlap rule of the format's own tool, in place of theirs
     */
    public static String write(Dictionary dictionary, Target target, boolean adoptOverlap, Consumer<String> warnings) {
        if (dictionary.entries().stream().allMatch(entry -> entry.text() == null)) {
            throw new InputException("The dictionary has no entries.", Option.DICTIONARY);
        }
        var writer = new DictionaryWriter(dictionary, target);
        if (target != Target.CSV) {
            writer.checkFeatures();
        }
        String text =
                switch (target) {
                    case DIC -> DicText.of(dictionary);
                    case DICX -> CsvText.dicx(dictionary);
                    case YAML -> YamlText.of(dictionary);
                    case CSV -> CsvText.table(dictionary);
                };
        if (target != Target.CSV) {
            writer.checkReadsBack(text);
            writer.checkOverlap(adoptOverlap, warnings);
            dictionary.entries().stream()
                    .map(Entry::language)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(language -> warnings.accept(target.title + " has no place for a language. Give "
                            + language + " when you read the file."));
        }
        return text;
    }

    private void checkFeatures() {
        checkOne("languages", entry -> Objects.toString(entry.language(), "none"));
        checkOne("dictionaries", Entry::dictionary);
        checkNone("stems", "CSV", entry -> entry.match() == Match.STEM);
        checkNone(
                "a star that is no wildcard",
                "CSV",
                entry -> String.valueOf(entry.text()).contains("\\*"));
        if (target != Target.DICX) {
            checkNone("weights", ".dicx or CSV", entry -> entry.weight() != 1);
        }
        if (target != Target.DIC) {
            checkNone("conditions", ".dic or CSV", entry -> entry.condition() != null);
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
                    Option.TARGET_FORMAT);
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
                    Option.TARGET_FORMAT);
        }
    }

    /** Each format has spellings that mean something else in it. Reading the text finds them all. */
    private void checkReadsBack(String text) {
        Format format = target == Target.DIC ? Format.DIC : target == Target.YAML ? Format.YAML : Format.TABLE;
        var file = new TextFile(
                "the file",
                () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                StandardCharsets.UTF_8);
        var options = Reading.AUTO.with(Option.FORMAT, format);
        Set<Kept> back;
        try {
            back = kept(new DictionaryFile(file, null, options).readAmong(List.of(), warning -> {}))
                    .collect(Collectors.toSet());
        } catch (InputException e) {
            throw new InputException(
                    target.title + " cannot hold this dictionary, which would be read back with a fault: "
                            + e.getMessage() + " Or write CSV.",
                    Option.TARGET_FORMAT);
        }
        List<String> lost = kept(dictionary)
                .filter(row -> !back.contains(row))
                .distinct()
                .map(Kept::toString)
                .toList();
        if (!lost.isEmpty()) {
            throw new InputException(
                    target.title + " cannot hold " + Suggestion.list(lost)
                            + ", which would be read back as something else. Change that, or write CSV.",
                    Option.TARGET_FORMAT);
        }
    }

    /** A category, or an entry in it. */
    private record Kept(
            Category category,
            @Nullable String text,
            double weight,
            @Nullable Condition condition) {
        Kept {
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

    private static Stream<Kept> kept(Dictionary dictionary) {
        Stream<Kept> categories = dictionary.entries().stream()
                .map(Entry::category)
                .distinct()
                .flatMap(category -> category.lineage().stream())
                .map(category -> new Kept(category, null, 1, null));
        Stream<Kept> entries = dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .map(entry -> new Kept(entry.category(), entry.text(), entry.weight() + 0.0, entry.condition()));
        return Stream.concat(categories, entries);
    }

    /** The rules agree where there is one category, or where only equal entries can match at one place. */
    private void checkOverlap(boolean adopt, Consumer<String> warnings) {
        Overlap own = target == Target.YAML ? Overlap.CATEGORY : Overlap.DICTIONARY;
        List<Entry> entries = dictionary.entries().stream()
                .filter(entry -> entry.text() != null)
                .toList();
        boolean matters = entries.stream().anyMatch(entry -> entry.overlap() != own)
                && entries.stream().map(Entry::category).distinct().limit(2).count() > 1
                && entries.stream()
                        .anyMatch(
                                entry -> entry.condition() != null
                                        || !String.valueOf(entry.text())
                                                .matches(
                                                        "[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}\\p{IsThai}\\p{IsHiragana}\\p{IsKatakana}]]+"));
        String change = "Where entries overlap, " + target.title + " lets one win in "
                + (own == Overlap.CATEGORY ? "each category" : "the whole dictionary")
                + ", and this dictionary has another Overlap, so some scores would change.";
        if (matters && !adopt) {
            throw new InputException(change + " Accept that, or write CSV.", Option.ADOPT_OVERLAP);
        }
        if (matters) {
            warnings.accept(change.replace("would", "may"));
        }
    }
}
