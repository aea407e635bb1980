package org.lexitally.engine.ops.score.themes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSplitter;

/** Counts the texts that have each content word. Forms with the same stem are one word. */
final class WordCounter {
    /**
     * A content word.
     *
     * @param forms as the tokenizer folds them, the commonest first
     * @param texts how many texts have any of them
     */
    record Word(List<String> forms, long texts) {
        String name() {
            return forms.get(0);
        }
    }

    private static final class Stem {
        final List<Form> forms = new ArrayList<>(1);
        long texts;
        long lastText;
    }

    private static final class Form {
        final String folded;

        /** Null for what is no content word. */
        final @Nullable Stem stem;

        long count;

        Form(String folded, @Nullable Stem stem) {
            this.folded = folded;
            this.stem = stem;
        }
    }

    private final Map<String, Form> forms = new HashMap<>();
    private final Map<String, Stem> stems = new HashMap<>();
    private final UnaryOperator<String> stemmer;
    private final EntryReader entries;
    private final Set<String> stopWords;

    /** The user sees one form of a word, so leaving that out leaves out all. */
    private final Set<String> stopStems;

    private long text;

    WordCounter(AnalysedTexts corpus, StopWords stop, Consumer<String> warnings) {
        stemmer = Stemmer.of(corpus.language)
                .<UnaryOperator<String>>map(known -> known::stem)
                .orElse(UnaryOperator.identity());
        entries = new EntryReader(corpus.rules);
        stopWords = StopLists.folded(stop, corpus.language, corpus.rules, warnings);
        stopStems = stop.ownWords(corpus.language).stream()
                .map(entries::read)
                .filter(pieces -> pieces.size() == 1)
                .map(pieces -> stemmer.apply(pieces.get(0).form()))
                .collect(Collectors.toSet());
    }

    /** Takes a text, from a splitter on its first word. */
    void add(TextSplitter words) {
        text++;
        do {
            Form form = forms.computeIfAbsent(words.folded(), this::newForm);
            form.count++;
            Stem stem = form.stem;
            if (stem != null && stem.lastText != text) {
                stem.lastText = text;
                stem.texts++;
            }
        } while (words.nextWord());
    }

    private Form newForm(String folded) {
        String key = stemmer.apply(folded);
        if (stopWords.contains(folded)
                || stopStems.contains(key)
                || folded.codePoints().noneMatch(Character::isLetter)
                || !matchesItself(folded)) {
            return new Form(folded, null);
        }
        Stem stem = stems.computeIfAbsent(key, unused -> new Stem());
        var form = new Form(folded, stem);
        stem.forms.add(form);
        return form;
    }

    /** A form that would be split otherwise as an entry could not go into the themes' dictionary. */
    private boolean matchesItself(String folded) {
        List<EntryReader.Piece> pieces = entries.read(Entry.literal(folded));
        return pieces.size() == 1 && pieces.get(0).form().equals(folded);
    }

    /** The words in so many texts, the commonest first and otherwise in alphabetical order. */
    List<Word> words(long fewestTexts, long mostTexts) {
        Comparator<Form> commonestFirst =
                Comparator.<Form>comparingLong(form -> -form.count).thenComparing(form -> form.folded);
        return stems.values().stream()
                .filter(stem -> stem.texts >= fewestTexts && stem.texts <= mostTexts)
                .map(stem -> new Word(
                        stem.forms.stream()
                                .sorted(commonestFirst)
                                .map(form -> form.folded)
                                .toList(),
                        stem.texts))
                .sorted(Comparator.<Word>comparingLong(word -> -word.texts).thenComparing(Word::name))
                .toList();
    }
}
