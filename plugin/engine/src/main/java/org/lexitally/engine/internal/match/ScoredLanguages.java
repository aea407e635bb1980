package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/** Finds the entries for each text's language, and compiles them when a text first needs them. Thread-safe. */
final class ScoredLanguages {

    private final Dictionary dictionary;
    private final CategorySlots slots;
    private final Scorer.Options options;
    private final List<Language> languages;
    private final boolean servesAll;
    private final boolean hasStems;
    private final @Nullable String fixedLabel;

    private final Map<String, ScoredLanguage> byLabel = new ConcurrentHashMap<>();
    private final Map<String, ScoredLanguage> byTag = new TreeMap<>();
    private final Tally tally;

    /** The parts of a divided run share these two. */
    private final Map<Variant, CompiledLanguage> compiled;

    private final Set<String> warnings;

    /**
     * What a compiled language depends on. Languages that agree in all of it share one.
     *
     * @param language the dictionary's
     * @param ofTexts the texts' own, only where stems or stop words depend on it
     */
    private record Variant(
            @Nullable Language language,
            TextRules rules,
            @Nullable Language ofTexts,
            List<Cue> cues) {}

    /** @param fixedLanguage the tag for all texts, empty for the dictionary's own, or null where each has its own */
    ScoredLanguages(
            Dictionary dictionary, CategorySlots slots, Scorer.Options options, @Nullable String fixedLanguage) {
        this.dictionary = dictionary;
        this.slots = slots;
        this.options = options;
        tally = new Tally();
        compiled = Collections.synchronizedMap(new HashMap<>());
        warnings = new ConcurrentSkipListSet<>();
        List<Entry> outline = dictionary.outline();
        languages = Language.among(outline, Entry::language);
        servesAll = outline.stream().anyMatch(entry -> entry.language() == null);
        hasStems = outline.stream().anyMatch(entry -> entry.match() == Match.STEM);
        fixedLabel = fixedLanguage == null ? null : fixedLabel(fixedLanguage);
        if ("".equals(fixedLabel)) {
            options.stopWords().requireNoLanguage();
        }
    }

    /** With the other's compiled entries, and the languages and counts of this tally. */
    ScoredLanguages(ScoredLanguages other, Tally tally) {
        dictionary = other.dictionary;
        slots = other.slots;
        options = other.options;
        languages = other.languages;
        servesAll = other.servesAll;
        hasStems = other.hasStems;
        fixedLabel = other.fixedLabel;
        compiled = other.compiled;
        warnings = other.warnings;
        this.tally = tally;
        tally.names().forEach(this::of);
    }

    /** Whether the cues are those of English only because no language is given. */
    boolean assumesCues() {
        return options.negates() && "".equals(fixedLabel) && !options.cues().serveAll();
    }

    private List<Cue> cues(@Nullable Language language) {
        if (!options.negates()) {
            return List.of();
        }
        return options.cues().of(assumesCues() ? AssumedLanguage.ASSUMED : language);
    }

    /** Refuses the one language of all rows if it has no cues that are needed. */
    private void requireCues() {
        if (options.negates()
                && fixedLabel != null
                && cues(Language.parse(fixedLabel).orElse(null)).isEmpty()) {
            throw new InputException(
                    "There are no cues for " + fixedLabel + ", so its negation cannot be found. " + cueRemedy(),
                    Cues.INPUT);
        }
    }

    String cueRemedy() {
        return "There are cues for "
                + Suggestion.list(options.cues().languages())
                + ". Give a table of your own, or score without negation.";
    }

    boolean negates() {
        return options.negates();
    }

    private String fixedLabel(String tag) {
        if (tag.isEmpty()) {
            if (languages.size() > 1) {
                throw new InputException(
                        "The dictionary has the languages " + listed() + ". Say which one the texts are in, or which"
                                + " column holds their language.",
                        TextSettings.LANGUAGE);
            }
            return languages.isEmpty() ? "" : languages.get(0).tag();
        }
        List<Language> fitting = new Language(tag).servedBy(languages);
        if (!canScore(fitting)) {
            String problem = fitting.isEmpty() ? "no entries for " : "several variants of ";
            throw new InputException(
                    "The dictionary has " + problem + tag + ". Its languages are " + listed() + ".",
                    TextSettings.LANGUAGE);
        }
        return tag;
    }

    private boolean canScore(List<Language> fitting) {
        return fitting.size() == 1 || (fitting.isEmpty() && servesAll);
    }

    String listed() {
        return Suggestion.list(languages);
    }

    ScoredLanguage of(String written) {
        ScoredLanguage known = byLabel.get(written);
        return known != null ? known : byLabel.computeIfAbsent(written, this::find);
    }

    private synchronized ScoredLanguage find(String written) {
        TextInput.requireFewLabels(byTag.size());
        requireCues();
        String label = fixedLabel == null ? written : fixedLabel;
        Language language = Language.parse(label).orElse(null);
        return byTag.computeIfAbsent(language == null ? label.strip() : language.tag(), tag -> {
            List<Language> fitting = language == null ? List.of() : language.servedBy(languages);
            TextInput.Options text = options.text();
            var rules = new TextRules(language, text.ignoreAccents(), options.profile(), text.social());
            Language ofTexts = hasStems || !options.stopWords().isEmpty() ? language : null;
            var variant = new Variant(fitting.isEmpty() ? null : fitting.get(0), rules, ofTexts, cues(language));
            CompiledLanguage entries = canScore(fitting) ? compiled.computeIfAbsent(variant, this::compile) : null;
            return new ScoredLanguage(tag, language, fitting, rules, entries, tally);
        });
    }

    private CompiledLanguage compile(Variant variant) {
        List<Entry> entries = serving(variant.language());
        Matcher matcher = MatcherBuilder.compile(
                entries, slots, variant.rules(), variant.ofTexts(), variant.cues(), warnings::add);
        if (matcher.patterns.hasStems() && Stemmer.of(variant.ofTexts()).isEmpty()) {
            throw new InputException(
                    "The dictionary's entries are stems, and "
                            + (variant.ofTexts() == null
                                    ? "a text can be stemmed only in a known language. Give the dictionary its language."
                                    : "there is no stemmer for " + variant.ofTexts()
                                            + ". Give the dictionary its language, or write each stem with a star, as in thank*."),
                    DictionaryTable.INPUT);
        }
        Set<String> dropped = StopLists.folded(options.stopWords(), variant.ofTexts(), variant.rules(), warnings::add);
        return new CompiledLanguage(
                matcher, variant.rules(), variant.ofTexts(), dropped, slots.size(), new EntrySample(entries));
    }

    /**
     * The entries of this language, of none, and of a wider tag. Those for {@code pt} stay out where another dictionary
     * has their top category for {@code pt-BR}: that is a translation of its own, and the two would mix in its columns.
     */
    private List<Entry> serving(@Nullable Language language) {
        List<Entry> rows = dictionary.entriesFor(of -> Language.serves(of, language));
        Map<Category, Set<String>> holders = new HashMap<>();
        if (language != null && languages.stream().anyMatch(other -> other.isWiderThan(language))) {
            for (Entry entry : rows) {
                if (language.equals(entry.language())) {
                    holders.computeIfAbsent(top(entry), category -> new HashSet<>())
                            .add(entry.dictionary());
                }
            }
        }
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : rows) {
            Language of = entry.language();
            if (of == null || of.equals(language)) {
                entries.add(entry);
            } else if (language != null && of.isWiderThan(language)) {
                Set<String> narrower = holders.get(top(entry));
                if (narrower == null || narrower.contains(entry.dictionary())) {
                    entries.add(entry);
                }
            }
        }
        return entries;
    }

    private static Category top(Entry entry) {
        return entry.category().lineage().get(0);
    }

    boolean hasLanguages() {
        return !languages.isEmpty();
    }

    /** Whether some entries have no language. */
    boolean servesAll() {
        return servesAll;
    }

    /** The languages that some row had, by label. */
    synchronized Collection<ScoredLanguage> used() {
        return byTag.values().stream().filter(language -> language.rows() > 0).toList();
    }

    synchronized void report(Consumer<String> to) {
        warnings.forEach(to);
    }
}
