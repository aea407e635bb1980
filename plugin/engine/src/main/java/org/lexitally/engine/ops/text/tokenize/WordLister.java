package org.lexitally.engine.ops.text.tokenize;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** The Tokenizer node's operation: lists the words that the scorer counts, or runs of them. For one thread. */
public final class WordLister {
    private static final int LONGEST_RUN = 10;

    private final TextInput input;
    private final Options options;
    private final TextSplitters tokenizers;
    private final Map<String, Lexicon> byLabel = new HashMap<>();
    private final Map<Optional<Language>, Lexicon> byLanguage = new HashMap<>();
    private final Set<String> warnings = new TreeSet<>();

    /** The sentence's last words, which have not yet started their runs. */
    private final List<Pending> window = new ArrayList<>();

    private long listed;
    private long empty;

    /**
     * What to list.
     *
     * @param shortest the fewest words in a run, and {@code longest} the most
     * @param stopWords a run that holds one is left out
     */
    public record Options(int shortest, int longest, StopWords stopWords, boolean stems, boolean offsets) {
        public static final Options WORDS = new Options(1, 1, StopWords.NONE, false, false);
    }

    /**
     * A word of a text, or {@code size} words in a row.
     *
     * @param sentence counts from 1 in its text
     * @param position of the first word. It counts from 1 in its text, stop words too.
     * @param folded the form that is compared with a dictionary's entries
     * @param stem the folded form, unless stems were asked for
     * @param start where it starts in the text as written, from 0
     */
    public record Word(
            int sentence, int position, int size, String written, String folded, String stem, int start, int end) {}

    private record Pending(Word word, boolean dropped) {}

    private record Lexicon(Set<String> stopWords, @Nullable Stemmer stemmer) {}

    public WordLister(TextInput input) {
        this(input, Options.WORDS);
    }

    public WordLister(TextInput input, Options options) {
        if (options.shortest() < 1 || options.shortest() > options.longest() || options.longest() > LONGEST_RUN) {
            throw new InputException(
                    "N-grams of " + options.shortest() + " to " + options.longest()
                            + " words cannot be listed. Give two numbers from 1 to " + LONGEST_RUN
                            + ", the smaller one first.",
                    Option.NGRAMS);
        }
        if (!input.hasLanguageColumn() && input.fixedLanguage().isEmpty()) {
            options.stopWords().requireNoLanguage();
            if (options.stems()) {
                throw new InputException(
                        "Stems depend on the language. Say which one the texts are in.", TextSettings.LANGUAGE);
            }
        }
        this.input = input;
        this.options = options;
        tokenizers = new TextSplitters(input);
    }

    /** The source row's column, and then those of {@link #cells}. */
    public Columns columns() {
        List<Column> columns = new ArrayList<>(List.of(
                Column.text("Source Row"),
                Column.integer("Sentence"),
                Column.integer("Position"),
                Column.text("Word"),
                Column.text("Folded")));
        if (options.stems()) {
            columns.add(Column.text("Stem"));
        }
        if (options.longest() > 1) {
            columns.add(Column.integer("Words"));
        }
        if (options.offsets()) {
            columns.addAll(List.of(Column.integer("Start"), Column.integer("End")));
        }
        return new Columns(columns);
    }

    /** Gives the word's values in the order of the columns. */
    public void cells(Word word, IntConsumer integers, Consumer<String> strings) {
        integers.accept(word.sentence());
        integers.accept(word.position());
        strings.accept(word.written());
        strings.accept(word.folded());
        if (options.stems()) {
            strings.accept(word.stem());
        }
        if (options.longest() > 1) {
            integers.accept(word.size());
        }
        if (options.offsets()) {
            integers.accept(word.start());
            integers.accept(word.end());
        }
    }

    /** A RowID that no other word of the table has. */
    public String rowId(String source, Word word) {
        return source + "_" + word.position() + (options.longest() > 1 ? "_" + word.size() : "");
    }

    public void list(Row row, Consumer<Word> words) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        TextSplitter splitter = tokenizers.of(row);
        Lexicon lexicon = byLabel.computeIfAbsent(
                input.language(row),
                label -> byLanguage.computeIfAbsent(Language.parse(label), language -> lexicon(language.orElse(null))));
        long before = listed;
        int sentence = 0;
        int position = 0;
        for (splitter.read(text); splitter.nextWord(); ) {
            TextSplitter.Word word = splitter.word();
            if (word.sentence() > sentence) {
                shrink(0, text, words);
                sentence++;
            }
            String folded = word.folded();
            String stem = lexicon.stemmer() == null ? folded : lexicon.stemmer().stem(folded);
            window.add(new Pending(
                    new Word(sentence, ++position, 1, word.written(), folded, stem, word.start(), word.end()),
                    lexicon.stopWords().contains(folded)));
            shrink(options.longest(), text, words);
        }
        shrink(0, text, words);
        empty += listed == before ? 1 : 0;
    }

    /** Lists the runs that start at the window's first words, until it has only so many left. */
    private void shrink(int left, String text, Consumer<Word> words) {
        for (; window.size() > left; window.remove(0)) {
            Word run = window.get(0).word();
            for (int i = 0;
                    i < Math.min(window.size(), options.longest())
                            && !window.get(i).dropped();
                    i++) {
                run = i == 0 ? run : longer(run, window.get(i).word(), text);
                if (run.size() >= options.shortest()) {
                    listed++;
                    words.accept(run);
                }
            }
        }
    }

    private static Word longer(Word run, Word next, String text) {
        return new Word(
                run.sentence(),
                run.position(),
                run.size() + 1,
                text.substring(run.start(), next.end()),
                run.folded() + " " + next.folded(),
                run.stem() + " " + next.stem(),
                run.start(),
                next.end());
    }

    private Lexicon lexicon(@Nullable Language language) {
        Stemmer stemmer = options.stems() ? Stemmer.of(language).orElse(null) : null;
        if (options.stems() && stemmer == null) {
            warnings.add("There is no stemmer for " + (language == null ? "an unknown language" : language.code())
                    + ", so its stems are the folded words.");
        }
        return new Lexicon(options.stopWords().folded(language, input.rules(language), warnings::add), stemmer);
    }

    public void report(Consumer<String> to) {
        if (empty > 0) {
            String lack = options.shortest() > 1
                    ? "no such n-grams"
                    : options.stopWords().isEmpty() ? "no words" : "no words but stop words";
            to.accept(Counted.of(
                            empty,
                            "text is missing or has " + lack + ", so it gives",
                            "texts are missing or have " + lack + ", so they give")
                    + " no rows.");
        }
        tokenizers.report(to);
        warnings.forEach(to);
    }
}
