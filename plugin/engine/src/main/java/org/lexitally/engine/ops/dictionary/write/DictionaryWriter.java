package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Suggestion;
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

        final String title;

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
        var limits = new FormatLimits(dictionary, target);
        limits.checkFeatures();
        Language language = dictionary.entries().get(0).language();
        var rules = new TextRules(language, false);
        List<String> changes = new ArrayList<>();
        Dictionary held = withHeldConditions(changes);
        List<Term> terms = Term.of(held, rules);
        OverlapChange.find(dictionary, target, terms, rules).ifPresent(changes::add);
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
        limits.checkReadsBack(held, text);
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
}
