package org.lexitally.engine.ops.text.tokenize;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;
import org.lexitally.engine.text.TextSplitter.Word;

/** The Tokenizer node's operation: lists the words that the scorer counts, or n-grams of them. */
public final class WordLister implements Operation.Job {
    public static final Setting<Integer> NGRAM_MIN =
            Setting.of("ngram-min", "N-gram size, at least", 1, "The fewest words in a row of the result.");
    public static final Setting<Integer> NGRAM_MAX = Setting.of(
            "ngram-max", "N-gram size, at most", 1, "The most words, up to 10. An n-gram stays within its sentence.");
    public static final Setting<Boolean> STEMS =
            Setting.of("add-stems", "Add stems", false, "Add each word's stem, by Snowball's rules.");
    public static final Setting<Boolean> OFFSETS =
            Setting.of("add-offsets", "Add offsets", false, "Add where each word starts and ends, from 0.");

    public static final Output WORDS = Output.table("words", "one row for each word or n-gram.");

    public static final Operation OPERATION = Operation.of(WordLister::new)
            .reads(TextSettings.TEXTS, StopWords.INPUT)
            .takes(TextSettings.ALL)
            .takes(NGRAM_MIN, NGRAM_MAX, StopWords.DROP_BUILT_IN, STEMS, OFFSETS)
            .writes(WORDS);

    private static final int LONGEST_NGRAM = 10;

    private final TextInput input;
    private final int shortest;
    private final int longest;
    private final StopWords stopWords;
    private final boolean stems;
    private final boolean offsets;
    private final TextSplitters splitters;
    private final Map<String, LanguageTools> toolsByLabel = new HashMap<>();
    private final Map<Optional<Language>, LanguageTools> toolsByLanguage = new HashMap<>();
    private final Set<String> languageWarnings = new TreeSet<>();
    private long rowsWritten;
    private long textsWithoutRows;

    /** A word whose n-grams are not written yet. Its position counts from 1 in its text, stop words too. */
    private record Pending(Word word, int position, String stem, boolean isStopWord) {}

    private record LanguageTools(Set<String> stopWords, UnaryOperator<String> stemmer) {}

    private WordLister(Context context) {
        input = new TextInput(context.columns(TextSettings.TEXTS), context.settings());
        splitters = new TextSplitters(input);
        stopWords = StopWords.of(context);
        shortest = context.get(NGRAM_MIN);
        longest = context.get(NGRAM_MAX);
        stems = context.get(STEMS);
        offsets = context.get(OFFSETS);
        if (shortest < 1 || shortest > longest || longest > LONGEST_NGRAM) {
            throw new InputException(
                    "N-grams of " + shortest + " to " + longest + " words cannot be listed. Give two numbers from 1 to "
                            + LONGEST_NGRAM + ", the smaller one first.",
                    shortest < 1 ? NGRAM_MIN : NGRAM_MAX);
        }
        if (!input.hasLanguageColumn() && input.fixedLanguage().isEmpty()) {
            stopWords.requireNoLanguage();
            if (stems) {
                throw new InputException(
                        "Stems depend on the language. Say which one the texts are in.", TextSettings.LANGUAGE);
            }
        }
        context.plan(WORDS, columns());
    }

    private Columns columns() {
        List<Column> columns = new ArrayList<>(
                List.of(text("Source Row"), integer("Sentence"), integer("Position"), text("Word"), text("Folded")));
        if (stems) {
            columns.add(text("Stem"));
        }
        if (longest > 1) {
            columns.add(integer("Words"));
        }
        if (offsets) {
            columns.addAll(List.of(integer("Start"), integer("End")));
        }
        return new Columns(columns);
    }

    @Override
    public void run(Context context) {
        TableWriter output = context.open(WORDS);
        context.table(TextSettings.TEXTS, 1).read(row -> list(row, output));
        if (textsWithoutRows > 0) {
            String lack =
                    shortest > 1 ? "no such n-grams" : stopWords.isEmpty() ? "no words" : "no words but stop words";
            context.warn(Counted.of(
                            textsWithoutRows,
                            "text is missing or has " + lack + ", so it gives",
                            "texts are missing or have " + lack + ", so they give")
                    + " no rows.");
        }
        splitters.report(context::warn);
        languageWarnings.forEach(context::warn);
    }

    private void list(Row row, TableWriter output) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        String id = row.id();
        TextSplitter splitter = splitters.of(row);
        LanguageTools tools = toolsByLabel.computeIfAbsent(input.language(row), this::tools);
        long before = rowsWritten;
        Deque<Pending> window = new ArrayDeque<>();
        int position = 0;
        for (splitter.read(text); splitter.nextWord(); ) {
            Word word = splitter.word();
            while (window.size() == longest
                    || (!window.isEmpty() && window.getFirst().word.sentence() < word.sentence())) {
                writeFirst(window, id, text, output);
            }
            String folded = word.folded();
            window.add(new Pending(word, ++position, tools.stemmer.apply(folded), tools.stopWords.contains(folded)));
        }
        while (!window.isEmpty()) {
            writeFirst(window, id, text, output);
        }
        textsWithoutRows += rowsWritten == before ? 1 : 0;
    }

    /** Writes the n-grams that start at the window's first word and hold no stop word, and removes that word. */
    private void writeFirst(Deque<Pending> window, String id, String text, TableWriter output) {
        Pending first = window.getFirst();
        String folded = "";
        String stem = "";
        int size = 0;
        for (Pending last : window) {
            if (last.isStopWord) {
                break;
            }
            size++;
            folded = size == 1 ? last.word.folded() : folded + " " + last.word.folded();
            stem = size == 1 ? last.stem : stem + " " + last.stem;
            if (size < shortest) {
                continue;
            }
            TableWriter.RowBuilder row = output.row()
                    .id(id + "_" + first.position + (longest > 1 ? "_" + size : ""))
                    .text(id)
                    .numbers(first.word.sentence(), first.position)
                    .text(size == 1 ? first.word.written() : text.substring(first.word.start(), last.word.end()))
                    .text(folded);
            if (stems) {
                row.text(stem);
            }
            if (longest > 1) {
                row.number(size);
            }
            if (offsets) {
                row.numbers(first.word.start(), last.word.end());
            }
            row.add();
            rowsWritten++;
        }
        window.removeFirst();
    }

    private LanguageTools tools(String label) {
        return toolsByLanguage.computeIfAbsent(Language.parse(label), known -> {
            Language language = known.orElse(null);
            Stemmer stemmer = stems ? Stemmer.of(language).orElse(null) : null;
            if (stems && stemmer == null) {
                languageWarnings.add(
                        "There is no stemmer for " + known.map(Language::code).orElse("an unknown language")
                                + ", so its stems are the folded words.");
            }
            return new LanguageTools(
                    StopLists.folded(stopWords, language, input.rules(language), languageWarnings::add),
                    stemmer == null ? UnaryOperator.identity() : stemmer::stem);
        });
    }
}
