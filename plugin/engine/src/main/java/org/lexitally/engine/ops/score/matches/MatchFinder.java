package org.lexitally.engine.ops.score.matches;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.WordOffsets;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** Lists what the scorer counts: each match, once for each category that it counts in. */
public final class MatchFinder implements Operation.Job {
    public static final Setting<Integer> CONTEXT =
            Setting.of("context", "Words of context", 5, "How many words on each side go into Before and After.");
    public static final Setting<Boolean> SHOW_NEGATED = Setting.of(
            "show-negated", "Show negated matches", false, "Add the column Negated By, with the negating word.");

    public static final Output MATCHES = Output.table("matches", "each match in its context, once for each category.");
    public static final Output WORDS = Output.table("words", "how often each word matched in each category.");
    public static final Output PAGE = new Output(
            "page",
            Output.Kind.PAGE,
            "Also write the texts with their matches marked here, as HTML.",
            MatchPage::around);

    public static final Operation OPERATION = Operation.of(MatchFinder::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT, StopWords.INPUT, ScoringSettings.CUES)
            .takes(TextSettings.ALL)
            .takes(ScoringSettings.CATEGORIES, ScoringSettings.LEAVES, StopWords.DROP_BUILT_IN, CONTEXT, SHOW_NEGATED)
            .writes(MATCHES, WORDS, PAGE);

    private static final Columns COLUMNS = Columns.of(
            text("Source Row"),
            text("Category"),
            text("Entry"),
            text("Before"),
            text("Match"),
            text("After"),
            number("Weight"),
            integer("Start"),
            integer("End"));

    private static final int MOST_CONTEXT = 1000;

    private final int contextWords;
    private final boolean showNegated;
    private final Scorer.Options options;
    private final TextInput input;

    private MatchFinder(Context context) {
        contextWords = Refusals.within(context.settings(), CONTEXT, 0, MOST_CONTEXT);
        showNegated = context.get(SHOW_NEGATED);
        Cues cues = Cues.of(context, showNegated, SHOW_NEGATED);
        options = Scorer.Options.of(context, Unit.COUNT).with(showNegated ? Negation.DROP : Negation.COUNT, cues);
        input = Scorer.check(context.columns(TextSettings.TEXTS), options);
        context.plan(MATCHES, showNegated ? COLUMNS.plus(Columns.of(text("Negated By"))) : COLUMNS);
        context.plan(WORDS, WordCounts.COLUMNS);
    }

    @Override
    public void run(Context context) {
        Dictionary dictionary = DictionaryTable.read(context.table(DictionaryTable.INPUT, 0.05), context::warn);
        var scorer = new Scorer(context.columns(TextSettings.TEXTS), dictionary, options);
        var page = new MatchPage(context, scorer, context.columns(TextSettings.TEXTS));
        var search = new Search(scorer, context.open(MATCHES), context.wants(PAGE) ? page : null);
        context.table(TextSettings.TEXTS, 0.95).read(search::find);
        scorer.finish();
        if (search.missing > 0) {
            context.warn(Counted.of(search.missing, "row has", "rows have") + " no text, and so no matches.");
        }
        scorer.reportDictionary(context::warn);
        context.write(WORDS, search.wordCounts::table);
        context.print(PAGE, page::body);
    }

    /** Hands each match of the scorer to the three outputs. */
    private final class Search implements MatchLister.Listener {
        private final Scorer scorer;
        private final TableWriter output;
        private final String[] names;
        private final MatchLister lister;
        private final Map<TextRules, TextSplitter> splitters = new HashMap<>();
        private final WordOffsets words = new WordOffsets();
        private final WordCounts wordCounts;
        private final @Nullable MatchPage page;
        private long missing;

        private @Nullable SourceText source;

        /** Where the text's latest match stands. A word matches in several categories, which share its strings. */
        private @Nullable MatchedSpan span;

        Search(Scorer scorer, TableWriter output, @Nullable MatchPage page) {
            this.scorer = scorer;
            this.output = output;
            names = new String[scorer.columns().size()];
            scorer.categoryColumns().forEach(category -> names[category.column()] = category.name());
            lister = new MatchLister(scorer, this);
            wordCounts = new WordCounts(names);
            this.page = page;
        }

        void find(Row row) {
            String text = input.text(row);
            if (text == null) {
                missing++;
                return;
            }
            String language = scorer.language(row);
            TextSplitter splitter = splitters.computeIfAbsent(scorer.rules(row), TextRules::splitter);
            source = new SourceText(row.id(), text, splitter, wordCounts.in(language, splitter));
            span = null;
            double[] scores = scorer.list(row, lister);
            if (page != null) {
                page.add(row, language, text, scores);
            }
        }

        @Override
        public void hit(MatchLister.Hit hit) {
            SourceText in = Objects.requireNonNull(source);
            if (span == null) {
                words.read(in.splitter, in.text);
            }
            if (span == null || span.start != hit.start() || span.end != hit.end()) {
                String written = in.text.substring(hit.start(), hit.end());
                String before = words.textBefore(hit.start(), contextWords);
                String after = words.textAfter(hit.end(), contextWords);
                span = new MatchedSpan(hit.start(), hit.end(), before, written, after, in.counts.of(written));
            }
            span.spelling.add(hit.column());
            if (page != null) {
                page.add(hit);
            }
            TableWriter.RowBuilder row = output.row()
                    .text(in.id)
                    .text(names[hit.column()])
                    .text(hit.entry().text())
                    .text(span.before)
                    .text(span.written)
                    .text(span.after)
                    .numbers(hit.weight(), hit.start(), hit.end());
            (showNegated ? row.text(hit.negator()) : row).add();
        }
    }

    /** The text that is being searched. */
    private record SourceText(String id, String text, TextSplitter splitter, WordCounts.InLanguage counts) {}

    /** A stretch of a text that matched, with its context. */
    private record MatchedSpan(
            int start, int end, String before, String written, String after, WordCounts.Spelling spelling) {}
}
