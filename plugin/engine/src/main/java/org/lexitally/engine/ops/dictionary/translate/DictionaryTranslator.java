package org.lexitally.engine.ops.dictionary.translate;

import static org.lexitally.engine.ops.StatisticsSettings.TARGET;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.parallel.ParallelCorpus;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/**
 * Makes a dictionary for another language from a parallel corpus. A word enters a category where enough of its uses
 * translate that category's entries. The texts are read once, and held in memory.
 */
public final class DictionaryTranslator implements Operation.Job {
    public static final Input TEXTS = Input.of(
            "texts", "Texts", "A parallel corpus, with one row for each target and language.", Input.Trait.ONE_PASS);
    public static final Input TRANSLATIONS = Input.of(
                    "translations",
                    "Translations",
                    "The dictionary's entries with their translations, in the columns Entry and Translated Text.",
                    Input.Trait.OPTIONAL)
            .checkedBy(EntryTranslations::check);

    public static final Setting<String> FROM = Setting.of(
            "from", "Source language", "", "The language to translate from, where the dictionary does not show it.");
    public static final Setting<String> TO =
            Setting.of("to", "New language", "", "The language to translate into, where the corpus has more than two.");
    public static final Setting<Double> LEAST_CONFIDENCE = Setting.of(
            "min-confidence",
            "Lowest confidence",
            0.25,
            "The share of a word's uses that must translate the entries of a category.");
    public static final Setting<Boolean> EXACT_FORMS = Setting.of(
            "exact-forms", "Exact forms only", false, "List the words as they occur, with no stems or wildcards.");

    public static final Output ENTRIES =
            Output.table("entries", "the new dictionary, with each entry's source, confidence and example.");
    public static final Output UNTRANSLATED =
            Output.table("untranslated", "the source dictionary's rows that gave no entry.");

    public static final Operation OPERATION = Operation.of(DictionaryTranslator::new)
            .reads(TEXTS, DictionaryTable.INPUT, TRANSLATIONS)
            .takes(TextSettings.ALL)
            .takes(TARGET, FROM, TO, LEAST_CONFIDENCE, EXACT_FORMS)
            .writes(ENTRIES, UNTRANSLATED);

    private final Scorer.Options options;
    private final TextInput input;
    private final int targetColumn;

    private DictionaryTranslator(Context context) {
        Columns texts = context.columns(TEXTS);
        options = Scorer.Options.of(context.settings(), Unit.COUNT, StopWords.NONE);
        input = Scorer.check(texts, options);
        targetColumn = ParallelCorpus.targetColumn(texts, input, context.settings());
        CorpusLanguages.named(context.settings(), FROM);
        CorpusLanguages.named(context.settings(), TO);
        Refusals.share(context.settings(), LEAST_CONFIDENCE);
        context.plan(ENTRIES, TranslationTables.ENTRY_COLUMNS);
        context.plan(UNTRANSLATED, TranslationTables.UNTRANSLATED_COLUMNS);
    }

    @Override
    public void run(Context context) {
        Dictionary given = DictionaryTable.read(context);
        var corpus = new ParallelCorpus(context.table(TEXTS, 0.05), input, targetColumn, context::warn);
        CorpusLanguages languages = CorpusLanguages.of(context.settings(), given, corpus.languages);
        Dictionary dictionary = languages.sourceRows(given);
        EntryTranslations translations =
                context.has(TRANSLATIONS) ? new EntryTranslations(context.table(TRANSLATIONS), languages.to()) : null;
        var source = new CorpusSide(languages.from(), input.rules(languages.from()));
        var target = new CorpusSide(languages.to(), input.rules(languages.to()));
        var words = new LinkedWords(source, target);
        addTexts(corpus, languages, words, context);
        var rules = new Scorer.Options(
                ParallelCorpus.textOptions(options.text()), options.profile(), Unit.COUNT, Selection.ALL);
        var scorer = new Scorer(ParallelCorpus.COLUMNS, dictionary, rules);
        words.link(scorer, context.progress(0.85));
        checkTexts(corpus, languages, scorer, rules, context);

        var selection =
                new EntrySelection(words.usages, target, context.get(LEAST_CONFIDENCE), !context.get(EXACT_FORMS));
        List<Entry> rows =
                dictionary.entries().stream().filter(row -> row.text() != null).toList();
        for (Entry row : rows) {
            if (source.isWordless(row)) {
                selection.copy(row);
            } else if (translations != null) {
                translations.of(row).forEach(translation -> selection.offer(row, translation));
            }
        }
        List<NewEntry> entries = selection.entries();
        TranslationTables.writeEntries(entries, dictionary, target.rules.splitter(), context.open(ENTRIES));
        List<Entry> untranslated =
                rows.stream().filter(row -> !selection.hasTranslated(row)).toList();
        TranslationTables.writeUntranslated(untranslated, words.matches, context.open(UNTRANSLATED));
        warnOfEmptyCategories(rows, entries, context);
    }

    private static void addTexts(ParallelCorpus corpus, CorpusLanguages languages, LinkedWords words, Context context) {
        List<String> originals =
                corpus.texts(corpus.languages.indexOf(languages.from().tag()));
        List<String> translated =
                corpus.texts(corpus.languages.indexOf(languages.to().tag()));
        int leftOut = 0;
        for (int text = 0; text < originals.size(); text++) {
            leftOut += words.add(originals.get(text), translated.get(text)) ? 0 : 1;
        }
        String both = "a text with words in both " + languages.from() + " and " + languages.to() + ".";
        if (leftOut == originals.size()) {
            throw new InputException(
                    "No target has " + both + " Choose the column whose value a text shares with its translation.",
                    TARGET);
        }
        if (leftOut > 0) {
            context.warn("Left out " + Counted.of(leftOut, "target") + " without " + both);
        }
    }

    /** Gives the scorer's warnings about the originals, and those about garbled characters for the translations. */
    private static void checkTexts(
            ParallelCorpus corpus, CorpusLanguages languages, Scorer scorer, Scorer.Options rules, Context context) {
        corpus.table(corpus.languages.indexOf(languages.from().tag())).read(scorer::see);
        scorer.reportEntries(context::warn);
        TextInput cells = Scorer.check(ParallelCorpus.COLUMNS, rules);
        var check = new TextCheck(ParallelCorpus.COLUMNS, cells);
        corpus.table(corpus.languages.indexOf(languages.to().tag()))
                .read(row -> check.see(row, Objects.requireNonNullElse(cells.text(row), "")));
        check.reportDecoding(context::warn);
    }

    private static void warnOfEmptyCategories(List<Entry> rows, List<NewEntry> entries, Context context) {
        Set<Category> filled = entries.stream()
                .filter(entry -> entry.reason() != NewEntry.Reason.COPIED)
                .flatMap(entry -> entry.entry().category().lineage().stream())
                .collect(Collectors.toSet());
        List<Category> empty = rows.stream()
                .map(Entry::category)
                .distinct()
                .filter(category -> !filled.contains(category))
                .toList();
        if (!empty.isEmpty()) {
            context.warn("No word was found for " + Counted.of(empty.size(), "category", "categories") + ": "
                    + Suggestion.list(empty) + ". Give more texts, or translations of the entries.");
        }
    }
}
