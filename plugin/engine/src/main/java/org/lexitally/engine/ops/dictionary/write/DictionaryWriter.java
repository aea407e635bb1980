package org.lexitally.engine.ops.dictionary.write;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.dictionary.io.Format;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;

/** Writes a dictionary in another tool's format, or refuses and names what that format would lose. */
public final class DictionaryWriter {
    /** The name of the file, whose extension gives the format where none is chosen. */
    public static final Setting<String> FILE_NAME = Setting.supplied("file", "File", "");

    /** Whether the text may replace a file. It is for the caller, which stores the text. */
    public static final Setting<Boolean> OVERWRITE = Setting.supplied("overwrite", "Overwrite", false);

    public static final Setting<Target> FORMAT =
            Setting.of("to", "Format", Target.AUTO, "The format to write. auto goes by the extension of --out.");
    public static final Setting<Boolean> ACCEPT_CHANGES = Setting.of(
            "adopt-overlap",
            "Accept changed scores",
            false,
            "Accept changed scores, where that format has another rule for entries that overlap, or cannot hold a condition.");

    public static final Output TEXT = Output.of("text", Output.Kind.FILE, "The dictionary in that format.");

    public static final Operation OPERATION = Operation.of(DictionaryWriter::plan)
            .reads(DictionaryTable.INPUT)
            .takes(FILE_NAME, OVERWRITE, FORMAT, ACCEPT_CHANGES)
            .writes(TEXT);

    private final Dictionary dictionary;
    private final Target target;

    /** The formats that can be written. */
    public enum Target {
        /** The one that the name of the file asks for. */
        AUTO(""),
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
                    .filter(target -> target != AUTO && target.name().equalsIgnoreCase(extension))
                    .findFirst();
        }
    }

    private DictionaryWriter(Dictionary dictionary, Target target) {
        // Other formats would make an empty category of an absent one, which scores 0. Left out, it is missing.
        this.dictionary = new Dictionary(dictionary.entries().stream()
                .filter(row -> target == Target.CSV || row.match() != Match.ABSENT)
                .toList());
        this.target = target;
    }

    private static Operation.Job plan(Context context) {
        String name = context.get(FILE_NAME);
        Target target = context.get(FORMAT) != Target.AUTO
                ? context.get(FORMAT)
                : Target.of(name)
                        .orElseThrow(() -> new InputException(
                                name
                                        + " does not end in .dic, .dicx, .yml or .csv. Add one of those, or choose a format.",
                                FORMAT));
        return run -> {
            Dictionary dictionary = DictionaryTable.read(run.table(DictionaryTable.INPUT, 0.5), run::warn);
            run.print(TEXT, () -> new DictionaryWriter(dictionary, target).write(run.get(ACCEPT_CHANGES), run::warn));
        };
    }

    private String write(boolean acceptChanges, Consumer<String> warnings) {
        if (dictionary.entries().stream().allMatch(entry -> entry.text() == null)) {
            throw new InputException("The dictionary has no entries.", DictionaryTable.INPUT);
        }
        if (target == Target.CSV) {
            return CsvText.table(dictionary);
        }
        checkFeatures();
        Language language = dictionary.entries().get(0).language();
        var rules = new TextRules(language, false);
        List<String> changes = new ArrayList<>();
        Dictionary held = withHeldConditions(changes);
        List<Term> terms = Term.of(held, rules);
        overlapChange(terms, rules).ifPresent(changes::add);
        if (!changes.isEmpty() && !acceptChanges) {
            throw new InputException(
                    String.join(" ", changes) + " So some scores would change. Accept that, or write CSV.",
                    ACCEPT_CHANGES);
        }
        String text =
                switch (target) {
                    case DIC -> DicText.of(withImpliedRows(held, terms));
                    case DICX -> CsvText.dicx(withImpliedRows(held, terms));
                    default -> YamlText.of(held);
                };
        checkReadsBack(held, text);
        changes.forEach(change -> warnings.accept(change + " So some scores change."));
        if (language != null) {
            warnings.accept(
                    target.title + " has no place for a language. Give " + language + " when you read the file.");
        }
        return text;
    }

    private static Dictionary withImpliedRows(Dictionary dictionary, List<Term> terms) {
        return new Dictionary(Stream.concat(
                        dictionary.entries().stream(), terms.stream().flatMap(term -> term.impliedRows().stream()))
                .toList());
    }

    /** Drops each condition that the format cannot hold. An entry that counts only in that context goes with it. */
    private Dictionary withHeldConditions(List<String> changes) {
        Predicate<Entry> held = target == Target.DIC ? DicText.holdsCondition(dictionary) : row -> false;
        Set<String> lost = new LinkedHashSet<>();
        List<Entry> rows = new ArrayList<>();
        for (Entry row : dictionary.entries()) {
            Condition condition = row.condition();
            if (condition == null || row.text() == null || held.test(row)) {
                rows.add(row);
                continue;
            }
            lost.add(row.text() + " (" + condition + ")");
            rows.add(row.variant(row.category(), condition.negated() ? row.text() : null, row.weight(), null));
        }
        if (!lost.isEmpty()) {
            changes.add(
                    target.title + " cannot hold conditions such as "
                            + Suggestion.list(lost.stream().limit(2).toList()) + " (" + lost.size() + " in all)"
                            + ". Such an entry counts everywhere if its condition opens with \"not\", and is otherwise left out.");
        }
        return new Dictionary(rows);
    }

    private void checkFeatures() {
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
    private void checkReadsBack(Dictionary written, String text) {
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

    /** Names two entries of which both count under one rule for overlaps, and only one under the other. */
    private Optional<String> overlapChange(List<Term> terms, TextRules rules) {
        Overlap own = target == Target.YAML ? Overlap.CATEGORY : Overlap.DICTIONARY;
        Predicate<Term> differs = term -> term.rows().stream().anyMatch(row -> row.overlap() != own);
        if (terms.stream().noneMatch(differs)
                || dictionary.entries().stream().map(Entry::category).distinct().count() == 1) {
            return Optional.empty();
        }
        // Two entries compete across categories only where both have the Overlap "dictionary".
        BiPredicate<Term, Term> changesRule = own == Overlap.DICTIONARY
                ? (one, other) -> differs.test(one) || differs.test(other)
                : (one, other) -> differs.test(one) && differs.test(other);
        return new OverlapFinder(terms, rules)
                .find(changesRule.and(DictionaryWriter::ruleMatters))
                .map(
                        pair -> describe(pair.get(0)) + " and " + describe(pair.get(1))
                                + " can match the same word. In "
                                + target.title
                                + (own == Overlap.CATEGORY
                                        ? " each counts in its own category, while this dictionary's Overlap lets only one win."
                                        : " only one of them wins, while this dictionary's Overlap lets each count in its own category."));
    }

    /** Whether the rule for overlaps can change a score. It cannot between entries of the same categories, or between the conditions that share a line of a .dic file. */
    private static boolean ruleMatters(Term one, Term other) {
        if (one.equals(other)) {
            // An entry with both kinds of Overlap is two entries, whose weights an ancestor does not average.
            return one.rows().stream().map(Entry::overlap).distinct().count() > 1
                    && one.rows().stream().map(Entry::weight).distinct().count() > 1;
        }
        Condition first = one.first().condition();
        Condition second = other.first().condition();
        if (first == null && second == null) {
            return !one.credits().keySet().equals(other.credits().keySet());
        }
        return !one.pieces().equals(other.pieces()) || DicText.isLead(first) || DicText.isLead(second);
    }

    private static String describe(Term term) {
        Entry row = term.first();
        return "\"" + row.text() + "\" in " + row.category();
    }
}
