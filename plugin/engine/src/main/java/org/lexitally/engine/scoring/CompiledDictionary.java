package org.lexitally.engine.scoring;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.negation.CueTable;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/**
 * A dictionary that is ready to score texts, with the numbers that Category Scorer gives.
 *
 * <pre>{@code
 * var dictionary = CompiledDictionary.of(BuiltinDictionary.load(2, List.of("en")));
 * TextScores scores = dictionary.score("We love our dog.", "en");
 * System.out.println(scores.get("we"));
 * }</pre>
 *
 * <p>It is immutable and safe across threads. A language's entries are compiled when its first text comes, so keep one
 * instance for all texts. It is serialized as its entries and settings, for the same version of Lexitally to read.
 *
 * <p>A language is a tag or a name, such as {@code pt-BR} or {@code Dutch}. An empty or unknown one gets the general rules
 * for words, and only the entries that have no language. Category Scorer also warns of texts and entries that do not fit.
 */
public final class CompiledDictionary implements Serializable {
    /** The settings that apply. Those that name columns or one language for all texts do not. */
    public static final List<Setting<?>> SETTINGS = List.of(
            TextSettings.PROFILE,
            TextSettings.IGNORE_ACCENTS,
            TextSettings.LINKS,
            TextSettings.MENTIONS,
            TextSettings.HASHTAGS,
            ScoringSettings.UNIT,
            ScoringSettings.CATEGORIES,
            ScoringSettings.LEAVES,
            ScoringSettings.NEGATED,
            StopWords.DROP_BUILT_IN);

    private static final long serialVersionUID = 1;

    private final transient Dictionary dictionary;
    private final transient Settings settings;
    private final transient StopWords ownStopWords;
    private final transient Cues cues;
    private final transient TextScorer scorer;
    private final transient List<String> names;
    private final transient Map<String, Integer> indexByName = new LinkedHashMap<>();

    /** The buffers and caches that no thread is using. A ThreadLocal would keep them for as long as its thread lives. */
    private final transient Queue<Buffers> idle = new ConcurrentLinkedQueue<>();

    private record Buffers(TextScorer.Worker worker, MatchLister lister, List<MatchLister.Hit> hits) {}

    private CompiledDictionary(Dictionary dictionary, Settings settings, StopWords ownStopWords, Cues cues) {
        this.dictionary = dictionary;
        this.settings = settings;
        this.ownStopWords = ownStopWords;
        this.cues = cues;
        StopWords builtIn = settings.get(StopWords.DROP_BUILT_IN) ? StopWords.BUILT_IN : StopWords.NONE;
        Scorer.Options options = Scorer.Options.of(
                        settings, settings.get(ScoringSettings.UNIT), builtIn.plus(ownStopWords))
                .with(settings.get(ScoringSettings.NEGATED), cues);
        Cues.requireUse(options.negates() || cues.equals(Cues.BUILT_IN), ScoringSettings.NEGATED);
        scorer = new TextScorer(dictionary, options);
        names = scorer.columns().names();
        names.forEach(name -> indexByName.put(name, indexByName.size()));
    }

    /** With the default settings, so that categories are percentages of the words. */
    public static CompiledDictionary of(Dictionary dictionary) {
        return of(dictionary, Settings.DEFAULTS);
    }

    /** With values for some of {@link #SETTINGS}. */
    public static CompiledDictionary of(Dictionary dictionary, Settings settings) {
        return new CompiledDictionary(dictionary, settings, StopWords.NONE, Cues.BUILT_IN);
    }

    /** The same, with these stop words of your own. The table is as for {@link StopWords#INPUT}. */
    public CompiledDictionary withStopWords(Table words) {
        return new CompiledDictionary(dictionary, settings, StopWords.read(words), cues);
    }

    /** The same, with these cues of your own. The table is as for {@link ScoringSettings#CUES}. */
    public CompiledDictionary withCues(Table table) {
        return new CompiledDictionary(dictionary, settings, ownStopWords, Cues.read(table));
    }

    /** The names of the scores: WC, WPS, BigWords, Dic, the categories, and the punctuation. */
    public List<String> names() {
        return names;
    }

    /** Scores a text. All scores of a null text are missing. */
    public TextScores score(@Nullable String text, String language) {
        return withBuffers(own ->
                new TextScores(indexByName, own.worker.score(text, language).clone()));
    }

    /** The text's matches from left to right, one for each category that a match counts in. */
    public List<TextMatch> matches(String text, String language) {
        return withBuffers(own -> {
            own.hits.clear();
            own.lister.list(text, language);
            return own.hits.stream()
                    .map(hit -> new TextMatch(
                            hit.start(), hit.end(), names.get(hit.column()), hit.weight(), hit.entry(), hit.negator()))
                    .toList();
        });
    }

    /** The text's words, in order. In the profile LIWC2015, WC counts those of one match as a single word. */
    public List<TextSplitter.Word> words(String text, String language) {
        return scorer.rules(language).splitter().words(text);
    }

    /** The text's sentences, in order. */
    public List<TextSplitter.Sentence> sentences(String text, String language) {
        return scorer.rules(language).splitter().sentences(text);
    }

    /** Buffers in which the work failed are not used again. */
    private <R> R withBuffers(Function<Buffers, R> work) {
        Buffers own = idle.poll();
        if (own == null) {
            List<MatchLister.Hit> hits = new ArrayList<>();
            own = new Buffers(scorer.newWorker(), new MatchLister(scorer, hits::add), hits);
        }
        R result = work.apply(own);
        idle.add(own);
        return result;
    }

    private Object writeReplace() {
        return new SerialForm(
                Rows.of(DictionaryTable.of(dictionary)),
                SETTINGS.stream().collect(Collectors.toMap(Setting::key, settings::get)),
                Rows.of(ownStopWords.table()),
                Rows.of(cues.ownTable()));
    }

    @SuppressWarnings("UnusedVariable") // Serialization prescribes the parameter.
    private void readObject(ObjectInputStream stream) throws InvalidObjectException {
        throw new InvalidObjectException("A compiled dictionary is read only from its serial form.");
    }

    /** Only strings, numbers and enum constants. They are checked on reading, as a user's tables are. */
    private record SerialForm(Rows entries, Map<String, Object> values, Rows stopWords, Rows cues)
            implements Serializable {
        private Object readResolve() {
            Settings settings = Settings.DEFAULTS;
            for (Setting<?> setting : SETTINGS) {
                settings = settings.withAny(setting, Objects.requireNonNull(values.get(setting.key())));
            }
            return new CompiledDictionary(
                    DictionaryTable.read(entries.table(DictionaryTable.COLUMNS), warning -> {}),
                    settings,
                    stopWords.cells.isEmpty()
                            ? StopWords.NONE
                            : StopWords.read(
                                    stopWords.table(StopWords.NONE.table().columns())),
                    cues.cells.isEmpty() ? Cues.BUILT_IN : Cues.read(cues.table(CueTable.COLUMNS)));
        }
    }

    private record Rows(List<@Nullable Object[]> cells) implements Serializable {
        static Rows of(Table table) {
            Columns columns = table.columns();
            var rows = new Rows(new ArrayList<>());
            table.read(row -> rows.cells.add(IntStream.range(0, columns.size())
                    .mapToObj(i -> columns.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i))
                    .toArray()));
            return rows;
        }

        Table table(Columns columns) {
            var table = new MemoryTable(columns);
            cells.forEach(table::add);
            return table;
        }
    }
}
