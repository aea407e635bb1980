package org.lexitally.engine.ops.score.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** The frequencies of words and collocations in each language, and with groups the keyness of each. */
public final class WordStatistics implements Operation.Job {
    /** They are read twice. */
    public static final Input TEXTS = TextSettings.TEXTS.as();

    public static final Input DICTIONARY = DictionaryTable.INPUT.as(Input.Trait.OPTIONAL);

    public static final Setting<String> GROUP = Setting.column(
            "group",
            "Group column",
            "Finds the words that mark its groups, within each language. Default: only count.");
    public static final Setting<String> REFERENCE = Setting.of(
            "reference",
            "Reference group",
            "",
            "The group that the others are compared with. Default: of two groups the first in sorted order, and of"
                    + " more, all others.");
    public static final Setting<Integer> MIN_COUNT = Setting.of(
            "min-count", "Minimum count", 1, "A word or phrase that is rarer in its language is not listed.");
    public static final Setting<Integer> LONGEST_PHRASE = Setting.of(
            "longest-phrase", "Longest phrase", 3, "The most words in a collocation, up to 5. With 1, there are none.");
    public static final Setting<Integer> MIN_PHRASE_COUNT =
            Setting.of("min-phrase-count", "Minimum count of a phrase", 5, "A rarer phrase is no collocation.");
    public static final Setting<Double> MIN_ASSOCIATION = Setting.of(
            "min-association",
            "Minimum association",
            0.5,
            "The NPMI that makes a phrase a collocation: 0 is chance, and 1 is always together. -1 lists every phrase.");

    public static final Output WORDS =
            Output.table("words", "one row for each word or collocation of each language and comparison.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the top words here, as PNG or SVG.");
    public static final Output PAGE =
            Output.page("Also write the plot, the numbers of words and the methods here, as HTML.");

    public static final Operation OPERATION = operation(CorpusCounter.Limits.USUAL);

    private static final int MOST_PHRASE_WORDS = 5;

    private final CorpusCounter.Limits limits;
    private final TextInput input;
    private final @Nullable TextGroups groups;
    private final Subcorpora subcorpora;
    private final WordTable table;
    private final TopWords top;

    /** The numbers of words that the view shows, under a header. */
    private final List<List<String>> sizes = new ArrayList<>();

    private long textless;

    static Operation operation(CorpusCounter.Limits limits) {
        return Operation.of(context -> new WordStatistics(context, limits))
                .reads(TEXTS, DICTIONARY, StopWords.INPUT)
                .takes(TextSettings.ALL)
                .takes(GROUP, REFERENCE, MIN_COUNT, LONGEST_PHRASE, MIN_PHRASE_COUNT, MIN_ASSOCIATION)
                .takes(StopWords.DROP_BUILT_IN, StatisticsSettings.CONFIDENCE)
                .writes(WORDS, PLOT, PAGE)
                .givesMethods();
    }

    private WordStatistics(Context context, CorpusCounter.Limits limits) {
        this.limits = limits;
        Columns columns = context.columns(TEXTS);
        Scorer.Options options = Scorer.Options.of(context.settings(), Unit.COUNT, StopWords.NONE);
        input = Scorer.check(columns, options);
        checkRanges(context.settings());
        groups = groups(context, columns, input);
        Scorer scorer = DictionaryTable.preview(context)
                .map(dictionary -> new Scorer(columns, dictionary, options))
                .orElse(null);
        subcorpora = new Subcorpora(columns, input, scorer, StopWords.of(context), context.get(LONGEST_PHRASE));
        // While KNIME only plans, the dictionary may have no rows yet, and its column is known all the same.
        TermCategories categories = scorer == null ? null : new TermCategories(scorer);
        table = new WordTable(
                groups,
                new Confidence(context.get(StatisticsSettings.CONFIDENCE)),
                context.has(DICTIONARY)
                        ? line -> Objects.requireNonNull(categories).of(line.term(), line.language())
                        : null);
        top = new TopWords(groups != null);
        context.plan(WORDS, Schema.of(table.columns()).labels(columns, context.get(GROUP), "Group"));
        context.publish(Methods.PARAGRAPH, () -> "");
    }

    private static void checkRanges(Settings settings) {
        Refusals.atLeast(settings, MIN_COUNT, 1);
        Refusals.atLeast(settings, MIN_PHRASE_COUNT, 1);
        Refusals.within(settings, LONGEST_PHRASE, 1, MOST_PHRASE_WORDS);
        Refusals.within(settings, MIN_ASSOCIATION, -1, 1);
    }

    private static @Nullable TextGroups groups(Context context, Columns columns, TextInput input) {
        String name = context.get(GROUP);
        if (name.isEmpty()) {
            if (!context.get(REFERENCE).isBlank()) {
                throw new InputException("A reference group needs a column of groups.", GROUP);
            }
            return null;
        }
        int column = Labels.column(columns, name, GROUP);
        if (column == input.textColumn()) {
            throw Refusals.twoRoles(name, "texts", "groups", GROUP);
        }
        return new TextGroups(columns, column);
    }

    @Override
    public void run(Context context) {
        int leastWordCount = context.get(MIN_COUNT);
        int leastPhraseCount = Math.max(leastWordCount, context.get(MIN_PHRASE_COUNT));
        CorpusCounter.Counts counts = count(context, leastWordCount, leastPhraseCount);
        int wordFloor = counts.words().floor();
        int phraseFloor = Math.max(wordFloor, counts.phrases().floor());
        if (wordFloor > leastWordCount || phraseFloor > leastPhraseCount) {
            context.warn("The texts have too many different words and phrases to list the rarest. Words are listed from"
                    + " a count of " + wordFloor + ", and phrases from " + phraseFloor + ". All counts are exact. Set"
                    + " these as the minimum counts to confirm that.");
        }
        checkComparisons(context);
        TableWriter writer = context.open(WORDS);
        for (Subcorpus texts : subcorpora.all()) {
            var vocabulary = new SubcorpusTerms(
                    texts, counts.words().of(texts.language), counts.phrases().of(texts.language));
            write(vocabulary, vocabulary.listed(wordFloor, phraseFloor, context.get(MIN_ASSOCIATION)), writer);
        }
        subcorpora.report(context::warn);
        summarize(context, WordMethods.of(context, groups, wordFloor, phraseFloor));
    }

    private CorpusCounter.Counts count(Context context, int leastWordCount, int leastPhraseCount) {
        var counter = new CorpusCounter(input, groups, subcorpora::of, limits);
        context.table(TEXTS, 0.4).read(row -> {
            String text = subcorpora.see(row);
            if (text.isBlank()) {
                textless++;
            } else {
                counter.survey(row, text);
            }
        });
        if (groups != null) {
            groups.close(context.get(REFERENCE), context::warn);
        }
        CorpusCounter.Counts counts = counter.count(context.table(TEXTS, 0.5), leastWordCount, leastPhraseCount);
        if (textless > 0) {
            context.warn(Counted.of(textless, "row has no text, and is", "rows have no text, and are") + " left out.");
        }
        if (subcorpora.all().isEmpty()) {
            context.warn("The texts have no words to count, so the table is empty.");
        }
        return counts;
    }

    private void checkComparisons(Context context) {
        TextGroups known = groups;
        if (known == null) {
            return;
        }
        List<String> oneSided = subcorpora.all().stream()
                .filter(texts -> known.comparisons(texts).stream().noneMatch(Comparison::isPossible))
                .map(texts -> texts.language)
                .toList();
        if (!oneSided.isEmpty() && oneSided.size() == subcorpora.all().size()) {
            throw new InputException(
                    "Groups are compared within each language, and no language has words from two of them. Choose"
                            + " another column, or translate the texts into one language.",
                    GROUP);
        }
        if (!oneSided.isEmpty()) {
            context.warn("A group or its reference has no words in " + Counted.listed("language", oneSided)
                    + ", so G2 and the log ratio are missing there.");
        }
    }

    private void write(SubcorpusTerms vocabulary, List<CountedTerm> terms, TableWriter writer) {
        String language = vocabulary.texts().language;
        if (groups == null) {
            table.write(terms, term -> new WordTable.Line(vocabulary, term, null), writer);
            top.addCounts(language, terms);
            sizes.add(List.of(language, String.valueOf(vocabulary.texts().words())));
            return;
        }
        for (Comparison comparison : groups.comparisons(vocabulary.texts())) {
            List<Keyword> keywords = comparison.test(terms);
            table.write(keywords, keyword -> new WordTable.Line(vocabulary, keyword.term(), keyword), writer);
            String group = groups.name(comparison.group());
            String reference = groups.name(comparison.reference());
            if (comparison.isPossible()) {
                top.addKeywords(language, group, reference, keywords);
            }
            sizes.add(List.of(
                    language,
                    group,
                    String.valueOf(comparison.groupWords()),
                    reference,
                    String.valueOf(comparison.referenceWords())));
        }
    }

    private void summarize(Context context, MethodsParagraph methods) {
        methods.publish(context);
        context.drawAndShow(PLOT, top::draw, PAGE, plot -> page(plot, methods));
    }

    private String page(Plot plot, MethodsParagraph methods) {
        var page = new HtmlPage("Word statistics");
        page.plot(plot);
        page.heading(2, "Words that were counted");
        List<String> header = groups == null
                ? List.of("Language", "Words")
                : List.of("Language", "Group", "Words", "Reference", "Words");
        page.table(Stream.concat(Stream.of(header), sizes.stream()).toList());
        if (groups != null) {
            page.paragraph("G² treats every use of a word as independent, so a few texts that repeat it can make it a"
                    + " keyword. In the table \"Words\", Group Texts and Reference Texts say how many texts use it.");
        }
        methods.addTo(page);
        return page.body();
    }
}
