package org.lexitally.engine.ops.dictionary.translate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSplitter;

/** Turns one language's texts into numbers. Punctuation is numbered too, since it helps the alignment. */
final class CorpusSide {
    final Language language;
    final TextRules rules;
    final InflectionRule inflections;

    /** The folded tokens, by number. */
    final List<String> forms = new ArrayList<>();

    /** The same for what the alignment takes them for, in which the forms of a word are one. */
    final List<String> roots = new ArrayList<>();

    private final TextSplitter splitter;
    private final Map<String, Integer> formNumbers = new HashMap<>();
    private final Map<String, Integer> rootNumbers = new HashMap<>();
    private final List<Integer> rootOfForm = new ArrayList<>();
    private final BitSet words = new BitSet();

    /**
     * A text, with the form and the offsets of each token.
     *
     * @param sentences the first token of each sentence, and then the number of tokens
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Text(String content, int[] forms, int[] starts, int[] ends, int[] sentences) {
        /** The characters of each sentence, without the spaces. */
        int[] sentenceLengths() {
            return IntStream.range(1, sentences.length)
                    .map(next -> IntStream.range(sentences[next - 1], sentences[next])
                            .map(token -> Math.max(1, ends[token] - starts[token]))
                            .sum())
                    .toArray();
        }
    }

    CorpusSide(Language language, TextRules rules) {
        this.language = language;
        this.rules = rules;
        inflections = new InflectionRule(language);
        splitter = rules.splitter();
    }

    Text read(String content) {
        IntStream.Builder numbers = IntStream.builder();
        IntStream.Builder starts = IntStream.builder();
        IntStream.Builder ends = IntStream.builder();
        IntStream.Builder sentences = IntStream.builder();
        int size = 0;
        int sentence = 0;
        for (splitter.read(content); splitter.nextToken(); size++) {
            Cancel.check();
            if (splitter.sentence() > sentence) {
                sentences.add(sentence == 0 ? 0 : size);
                sentence = splitter.sentence();
            }
            numbers.add(formNumbers.computeIfAbsent(splitter.folded(), this::add));
            starts.add(splitter.start());
            ends.add(splitter.end());
        }
        return new Text(
                content,
                numbers.build().toArray(),
                starts.build().toArray(),
                ends.build().toArray(),
                sentences.add(size).build().toArray());
    }

    private int add(String form) {
        words.set(forms.size(), splitter.isWord());
        forms.add(form);
        rootOfForm.add(rootNumbers.computeIfAbsent(inflections.alignedAs(form), root -> {
            roots.add(root);
            return roots.size() - 1;
        }));
        return forms.size() - 1;
    }

    boolean isWord(int form) {
        return words.get(form);
    }

    /** The numbers of the roots of these tokens. */
    int[] roots(Text text, int from, int to) {
        return Arrays.stream(text.forms, from, to).map(rootOfForm::get).toArray();
    }

    /** The folded words of an entry or a translation. */
    List<String> words(String text) {
        return splitter.words(text).stream().map(TextSplitter.Word::folded).toList();
    }

    /** A phrase from its first word to its last, in lower case. A service may have made a sentence of it. */
    String withoutOuterMarks(String phrase) {
        List<TextSplitter.Word> all = splitter.words(phrase);
        return phrase.substring(all.get(0).start(), all.get(all.size() - 1).end())
                .toLowerCase(Locale.forLanguageTag(language.tag()));
    }

    /** Whether an entry and its condition have only emoji, emoticons, signs and digits. */
    boolean isWordless(Entry entry) {
        Condition condition = entry.condition();
        String text = entry.text() + " " + (condition == null ? "" : condition.words());
        return (condition == null || condition.categories().isEmpty())
                && words(text).stream().flatMapToInt(String::codePoints).noneMatch(Character::isLetter);
    }
}
