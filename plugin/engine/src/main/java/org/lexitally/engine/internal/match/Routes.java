package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Cues;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.internal.text.StopLists;

/** Finds the entries for each row's language, and compiles them when a row first needs them. Thread-safe. */
final class Routes {

    private final Dictionary dictionary;
    private final Layout layout;
    private final ScoreColumns columns;
    private final TextInput input;
    private final List<Language> languages;
    private final boolean servesAll;
    private final boolean hasStems;
    private final StopWords stopWords;
    private final Negation negation;
    private final @Nullable String fixedLabel;

    private final Map<String, Route> byLabel = new ConcurrentHashMap<>();
    private final Map<String, Route> byTag = new TreeMap<>();
    private final Map<Variant, Route.Compiled> compiled = new HashMap<>();
    private final Set<String> warnings = new TreeSet<>();

    /** The language of the texts is given only where stems or stop words depend on it. */
    private record Variant(
            @Nullable Language language,
            TextRules rules,
            @Nullable Language ofTexts,
            List<Cue> cues) {}

    Routes(
            Dictionary dictionary,
            Layout layout,
            ScoreColumns columns,
            TextInput input,
            StopWords stopWords,
            Negation negation) {
        this.negation = negation;
        this.stopWords = stopWords;
        this.dictionary = dictionary;
        this.layout = layout;
        this.columns = columns;
        this.input = input;
        languages = dictionary.entries().stream()
                .map(Entry::language)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        servesAll = dictionary.entries().stream().anyMatch(entry -> entry.language() == null);
        hasStems = dictionary.entries().stream().anyMatch(entry -> entry.match() == Match.STEM);
        fixedLabel = input.hasLanguageColumn() ? null : fixedLabel(input.fixedLanguage());
        if ("".equals(fixedLabel)) {
            stopWords.requireNoLanguage();
        }
    }

    /** Whether the cues are those of English only because no language is given. */
    boolean assumesCues() {
        return negation.isOn() && "".equals(fixedLabel) && !negation.cues().serveAll();
    }

    private List<Cue> cues(@Nullable Language language) {
        if (!negation.isOn()) {
            return List.of();
        }
        return negation.cues().of(assumesCues() ? CueLanguage.ASSUMED : language);
    }

    /** Refuses the one language of all rows if it has no cues that are needed. */
    private void requireCues() {
        if (negation.isOn()
                && fixedLabel != null
                && cues(Language.parse(fixedLabel).orElse(null)).isEmpty()) {
            throw new InputException(
                    "There are no cues for " + fixedLabel + ", so its negation cannot be found. " + cueRemedy(),
                    Cues.INPUT);
        }
    }

    String cueRemedy() {
        return "There are cues for "
                + Suggestion.list(
                        negation.cues().languages().stream().map(Language::tag).toList())
                + ". Give a table of your own, or score without negation.";
    }

    boolean negates() {
        return negation.isOn();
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
        return Suggestion.list(languages.stream().map(Language::tag).toList());
    }

    Route of(String written) {
        Route known = byLabel.get(written);
        return known != null ? known : byLabel.computeIfAbsent(written, this::find);
    }

    private synchronized Route find(String written) {
        TextInput.requireFewLabels(byTag.size());
        requireCues();
        String label = fixedLabel == null ? written : fixedLabel;
        Language language = Language.parse(label).orElse(null);
        return byTag.computeIfAbsent(language == null ? label.strip() : language.tag(), tag -> {
            List<Language> fitting = language == null ? List.of() : language.servedBy(languages);
            boolean scored = canScore(fitting);
            var variant = new Variant(
                    fitting.isEmpty() ? null : fitting.get(0),
                    input.rules(language),
                    hasStems || !stopWords.isEmpty() ? language : null,
                    cues(language));
            return new Route(
                    tag,
                    language,
                    fitting,
                    variant.rules(),
                    scored ? compiled.computeIfAbsent(variant, this::compile) : null);
        });
    }

    private Route.Compiled compile(Variant variant) {
        List<Entry> entries = serving(variant.language());
        Matcher matcher = MatcherBuilder.compile(
                entries, layout, variant.rules(), variant.ofTexts(), variant.cues(), warnings::add);
        if (matcher.patterns.hasStems() && Stemmer.of(variant.ofTexts()).isEmpty()) {
            throw new InputException(
                    "The dictionary's entries are stems, and "
                            + (variant.ofTexts() == null
                                    ? "a text can be stemmed only in a known language. Give the dictionary its language."
                                    : "there is no stemmer for " + variant.ofTexts()
                                            + ". Give the dictionary its language, or write each stem with a star, as in thank*."),
                    DictionaryTable.INPUT);
        }
        Set<String> dropped = StopLists.folded(stopWords, variant.ofTexts(), variant.rules(), warnings::add);
        return new Route.Compiled(
                matcher,
                variant.rules(),
                variant.ofTexts(),
                dropped,
                layout.slots(),
                columns.lacking(matcher.slots),
                new EntrySample(entries));
    }

    /**
     * The entries of this language, of none, and of a wider tag. Those for {@code pt} stay out where another dictionary
     * has their top category for {@code pt-BR}: that is a translation of its own, and the two would mix in its columns.
     */
    private List<Entry> serving(@Nullable Language language) {
        Map<Category, Set<String>> holders = new HashMap<>();
        if (language != null && languages.stream().anyMatch(other -> other.isWiderThan(language))) {
            for (Entry entry : dictionary.entries()) {
                if (language.equals(entry.language())) {
                    holders.computeIfAbsent(top(entry), category -> new HashSet<>())
                            .add(entry.dictionary());
                }
            }
        }
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : dictionary.entries()) {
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

    /** The routes that rows took, by label. */
    synchronized Collection<Route> taken() {
        return byTag.values().stream().filter(route -> route.totals.rows > 0).toList();
    }

    synchronized void report(Consumer<String> to) {
        warnings.forEach(to);
    }
}
