package org.lexitally.engine.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.text.CutPoints;
import org.lexitally.engine.internal.text.SocialMedia;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;
import org.lexitally.engine.internal.text.WordOffsets;

/**
 * Splits texts into the words and sentences that the scorer counts. {@link #words} and {@link #sentences} give lists.
 * The other methods step through a text without making an object for each word:
 *
 * <pre>{@code
 * for (splitter.read(text); splitter.nextWord(); ) {
 *     System.out.println(splitter.folded());
 * }
 * }</pre>
 *
 * <p>A splitter reads one text at a time and reuses its buffers, so keep it for many texts and give each thread its own.
 * Offsets count the {@code char}s of the text as written, from 0, and an end is exclusive.
 */
public final class TextSplitter {
    private final Tokenizer tokenizer;
    private final Tokens tokens;
    private String text = "";
    private int token;
    private int sentence;
    private boolean sentenceEnded;

    /**
     * A word of a text.
     *
     * @param written the word as it stands in the text
     * @param folded the form that is compared with a dictionary's entries
     * @param start the offset of its first character
     * @param end the offset after its last character
     * @param sentence the number of its sentence, from 1
     */
    public record Word(String written, String folded, int start, int end, int sentence) {}

    /**
     * A sentence with its punctuation, and without the spaces around it.
     *
     * @param written the sentence as it stands in the text
     * @param start the offset of its first character
     * @param end the offset after its last character
     */
    public record Sentence(String written, int start, int end) {}

    /** A splitter with the default settings. A null language stands for the rules that suit most languages. */
    public TextSplitter(@Nullable Language language) {
        this(language, Settings.DEFAULTS);
    }

    /** A splitter with the settings of {@link TextSettings}. */
    public TextSplitter(@Nullable Language language, Settings settings) {
        boolean ignoreAccents = settings.get(TextSettings.IGNORE_ACCENTS);
        Profile profile = settings.get(TextSettings.PROFILE);
        tokenizer = new Tokenizer(new TextRules(language, ignoreAccents, profile, SocialMedia.of(settings)));
        tokens = tokenizer.tokens();
    }

    /** The words of a text, in order. */
    public List<Word> words(String source) {
        List<Word> words = new ArrayList<>();
        for (read(source); nextWord(); ) {
            words.add(word());
        }
        return words;
    }

    /** The sentences of a text, in order. A blank text has none, and any other text without words is one sentence. */
    public List<Sentence> sentences(String source) {
        List<Sentence> sentences = new ArrayList<>();
        var words = new WordOffsets();
        words.read(this, source);
        int from = 0;
        for (int word = 1; word < words.size(); word++) {
            if (words.opensSentence(word) && !CutPoints.isJoined(words, word)) {
                int cut = CutPoints.before(words, word);
                addSentence(from, cut, sentences);
                from = cut;
            }
        }
        addSentence(from, source.length(), sentences);
        return sentences;
    }

    private void addSentence(int from, int to, List<Sentence> sentences) {
        int start = CutPoints.afterBlanks(text, from, to);
        int end = CutPoints.beforeBlanks(text, start, to);
        if (start < end) {
            sentences.add(new Sentence(text.substring(start, end), start, end));
        }
    }

    /** Starts on a text, before its first token. */
    public void read(String source) {
        text = source;
        tokenizer.start(source);
        token = -1;
        sentence = 0;
        sentenceEnded = true;
    }

    /** Steps to the next word, and returns false if there is none. */
    public boolean nextWord() {
        while (nextToken()) {
            if (isWord()) {
                return true;
            }
        }
        return false;
    }

    /** Steps to the next word, punctuation mark, emoticon or emoji, and returns false if there is none. */
    public boolean nextToken() {
        if (++token >= tokens.size()) {
            if (!tokenizer.next()) {
                return false;
            }
            token = 0;
        }
        if (sentenceEnded && isWord()) {
            sentence++;
            sentenceEnded = false;
        }
        sentenceEnded |= endsSentence();
        return true;
    }

    /** Whether the current token is a word. */
    public boolean isWord() {
        return tokens.isWord(token);
    }

    /** Whether the current token is a mark that ends a sentence. */
    public boolean endsSentence() {
        return tokens.endsSentence(token);
    }

    /** The number of the latest word's sentence, from 1. */
    public int sentence() {
        return sentence;
    }

    /** The offset of the current token's first character. */
    public int start() {
        return tokens.start(token);
    }

    /** The offset after the current token's last character. */
    public int end() {
        return tokens.end(token);
    }

    /** The current token in the form that is compared with a dictionary's entries. */
    public String folded() {
        return tokens.folded(token);
    }

    /** The current word, as a value that outlasts the next step. */
    public Word word() {
        int start = start();
        int end = end();
        return new Word(text.substring(start, end), folded(), start, end, sentence);
    }
}
