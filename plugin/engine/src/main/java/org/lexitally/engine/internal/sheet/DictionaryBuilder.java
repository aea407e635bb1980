package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.Faults;
import org.lexitally.engine.internal.entries.ForeignSyntax;
import org.lexitally.engine.text.Language;

/** Collects the entries of one source as they are written. Their syntax, such as lists in cells, is known only once all are in, so {@link #finish} applies it. */
public final class DictionaryBuilder {
    /** The category of scores that have no name. */
    public static final String SCORE = "score";

    static final int MOST_ENTRIES = 5_000_000;

    public final Faults faults = new Faults();
    public final String name;
    public final Origin origin;
    public final Settings settings;
    public final ReadAttempt attempt;

    /** The rule for overlaps, where the format has one for all entries. */
    private @Nullable Overlap overlap;

    /** A table keeps the order of its categories only in that of its rows, so these go category by category. */
    private final Map<Category, List<Entry>> byCategory = new LinkedHashMap<>();

    private final Map<String, Category> categories = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Line> places = new ArrayList<>();
    private List<Language> languages = List.of();

    public DictionaryBuilder(String name, Origin origin, ReadAttempt attempt) {
        this(name, origin, attempt, attempt.settings);
    }

    /** For a part of the source that has settings of its own. */
    public DictionaryBuilder(String name, Origin origin, ReadAttempt attempt, Settings settings) {
        this.name = name;
        this.origin = origin;
        this.settings = settings;
        this.attempt = attempt;
    }

    public void warn(String warning) {
        attempt.warn(warning);
    }

    /** An empty builder for the same source, with these settings where it has none. */
    DictionaryBuilder orElse(Settings defaults) {
        var builder = new DictionaryBuilder(name, origin, attempt, settings.or(defaults));
        builder.overlap = overlap;
        return builder;
    }

    /** Marks the source as a LIWC dictionary, in which only one of the entries that match a word counts. */
    public DictionaryBuilder asLiwc() {
        overlap = Overlap.DICTIONARY;
        return this;
    }

    /** Lets each entry keep the rule that its row gives it. */
    void keepOverlaps() {
        overlap = null;
    }

    /** Declares a category, whose place among the others is that of its first mention. */
    public Category category(String path, Line place) {
        return categories.computeIfAbsent(path, key -> {
            Category category = Category.parse(path);
            category.fault().ifPresentOrElse(fault -> faults.add(place, fault), () -> rowsOf(category));
            return category;
        });
    }

    /** The name of a category that the source does not name. */
    public String categoryName(int index, String otherwise) {
        List<String> names = settings.get(ReadingSettings.CATEGORY_NAMES);
        return index < names.size() ? names.get(index) : otherwise;
    }

    /** The category of a plain list of words. */
    public Category unnamed(Line place) {
        return category(categoryName(0, origin.dictionary().isEmpty() ? "words" : origin.dictionary()), place);
    }

    /** Gives the empty categories these languages, and not the file's. */
    void setLanguages(List<Language> ofColumns) {
        languages = ofColumns;
    }

    public void add(Line place, Category category, String text, double weight) {
        add(place, origin.entry(category, text, weight, null));
    }

    public void add(Line place, Entry entry) {
        checkLimit(entries.size());
        entries.add(entry);
        places.add(place);
    }

    private void checkLimit(int count) {
        Cancel.check();
        if (count >= MOST_ENTRIES) {
            throw new InputException(name + " has more than " + Counted.of(MOST_ENTRIES, "entry", "entries")
                    + ", which is the limit for a dictionary.");
        }
    }

    public void reportLeftOut(List<String> texts) {
        if (!texts.isEmpty()) {
            warn(name + ": "
                    + Counted.of(
                            texts.size(),
                            "entry has no category or weight, and is",
                            "entries have no category or weight, and are")
                    + " left out: " + Suggestion.list(texts) + ".");
        }
    }

    /** The entries as their source spells them. */
    Stream<String> texts() {
        return entries.stream().map(Entry::text).filter(Objects::nonNull);
    }

    /** The entries so far. */
    List<Entry> entries() {
        return entries;
    }

    public Dictionary finish(EntrySyntax syntax) {
        return finish(syntax, settings.get(ReadingSettings.STEMS));
    }

    /** With AUTO for the stems, each entry stays what its row says. */
    Dictionary finish(EntrySyntax syntax, Choice stems) {
        Set<String> unreadable = new LinkedHashSet<>();
        Set<Entry> seen = new HashSet<>();
        boolean ignoreWeights = settings.has(ReadingSettings.IGNORE_WEIGHTS);
        int count = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry raw = entries.get(i);
            String written = raw.text();
            if (written == null) {
                rowsOf(raw.category()).add(raw);
                continue;
            }
            Match match = stems == Choice.YES ? Match.STEM : stems == Choice.NO ? Match.WORD : raw.match();
            for (String text : syntax.entries(written)) {
                faults.check(places.get(i), text);
                Optional<ForeignSyntax> foreign = syntax.foreignSyntax(text);
                if (foreign.equals(Optional.of(ForeignSyntax.QUERY))) {
                    faults.add(
                            places.get(i),
                            "\"" + text
                                    + "\" is a search query, which cannot be scored. Write the words or phrases that should count, or remove it.");
                }
                foreign.ifPresent(kind -> unreadable.add(text));
                var entry = new Entry(
                        raw.category(),
                        text,
                        raw.language(),
                        ignoreWeights ? 1 : raw.weight(),
                        raw.dictionary(),
                        match,
                        overlap == null ? raw.overlap() : overlap,
                        raw.condition());
                if (!syntax.dropsRepeats() || seen.add(entry)) {
                    checkLimit(count++);
                    rowsOf(raw.category()).add(entry.equals(raw) ? raw : entry);
                }
            }
        }
        faults.close(this::warn);
        if (count == 0) {
            throw new InputException(name + " has no entries.");
        }
        reportOtherLanguages();
        if (!unreadable.isEmpty()) {
            warn(name + ": " + Counted.of(unreadable.size(), "entry is", "entries are")
                    + " garbled or in another tool's syntax, and will match only those very characters: "
                    + Suggestion.list(unreadable)
                    + ". Dictionary Checker and the command check give the remedy for each.");
        }
        return dictionary();
    }

    private List<Entry> rowsOf(Category category) {
        return byCategory.computeIfAbsent(category, key -> new ArrayList<>());
    }

    /** A category with neither entries nor subcategories gets a row with no entry. */
    private Dictionary dictionary() {
        Set<Category> parents = new HashSet<>();
        for (Category category : byCategory.keySet()) {
            parents.addAll(category.lineage().subList(0, category.names().size() - 1));
        }
        List<Entry> rows = new ArrayList<>();
        byCategory.forEach((category, own) ->
                rows.addAll(own.isEmpty() && !parents.contains(category) ? declarations(category) : own));
        return new Dictionary(rows);
    }

    private List<Entry> declarations(Category empty) {
        Overlap rule = overlap == null ? Overlap.CATEGORY : overlap;
        var row = new Entry(empty, null, origin.language(), 1, origin.dictionary(), Match.WORD, rule, null);
        return languages.isEmpty()
                ? List.of(row)
                : languages.stream().map(row::in).toList();
    }

    private void reportOtherLanguages() {
        Language set = origin.language();
        List<Language> own = Language.among(entries, Entry::language);
        if (set != null && set.servedBy(own).size() < own.size()) {
            warn(name + " gives its own languages ("
                    + Suggestion.list(own)
                    + "), so only its rows with no language become " + set + ".");
        }
    }
}
