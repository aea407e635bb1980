package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** The texts of one language, as one sequence of numbered tokens. */
final class Corpus {
    /** Stands in the sequence before and after each text. */
    static final int BREAK = -1;

    private static final int MOST_TOKENS = 500_000_000;

    final @Nullable Language language;
    final TextRules rules;
    final List<Word> words = new ArrayList<>();

    private final Map<String, Word> byForm = new HashMap<>();
    private final TextSplitter splitter;
    private final EntryReader reader;
    private int[] sequence = {BREAK};
    private int length = 1;

    /** A place in a text that these rows of the seeds fit. */
    record Occurrence(int start, int end, List<Entry> rows) {}

    private record Token(Word word, int start, int end) {}

    Corpus(@Nullable Language language, TextRules rules) {
        this.language = language;
        this.rules = rules;
        splitter = rules.splitter();
        reader = new EntryReader(rules);
    }

    /** Adds a text. A seed of several words becomes one token, so that it has neighbours as a word does. */
    void add(String text, List<Occurrence> seeds) {
        List<Token> tokens = new ArrayList<>();
        for (splitter.read(text); splitter.nextToken(); ) {
            var token = new Token(word(splitter.folded(), splitter.isWord()), splitter.start(), splitter.end());
            token.word.see(text, token.start, token.end);
            tokens.add(token);
        }
        int[] ends = tokens.stream().mapToInt(Token::end).toArray();
        int[] numbers = tokens.stream().mapToInt(token -> token.word.number).toArray();
        for (Occurrence seed : seeds) {
            int first = firstReaching(ends, seed.start + 1);
            int last = Math.min(firstReaching(ends, seed.end), ends.length - 1);
            Word word = first == last ? tokens.get(first).word : phrase(seed);
            seed.rows.forEach(row -> word.addSeedOf(row.category()));
            if (first < last) {
                word.count++;
                Arrays.fill(numbers, first + 1, last + 1, BREAK);
                numbers[first] = word.number;
            }
        }
        Arrays.stream(numbers).filter(number -> number != BREAK).forEach(this::append);
        append(BREAK);
    }

    private Word phrase(Occurrence seed) {
        String entry = Objects.requireNonNull(seed.rows.get(0).text());
        // No token of a text starts with a space.
        Word phrase = word(" " + entry, false);
        phrase.written = entry;
        return phrase;
    }

    private static int firstReaching(int[] ends, int offset) {
        int found = Arrays.binarySearch(ends, offset);
        return found < 0 ? -found - 1 : found;
    }

    private void append(int number) {
        if (length == MOST_TOKENS) {
            throw new InputException(
                    "The texts have more than 500 million words and marks. Take a sample.", TextSettings.TEXTS);
        }
        if (length == sequence.length) {
            sequence = Arrays.copyOf(sequence, length + length / 2 + 1);
        }
        sequence[length++] = number;
    }

    private Word word(String folded, boolean isWord) {
        Word word = byForm.get(folded);
        if (word == null) {
            word = new Word(folded, words.size(), isWord);
            byForm.put(folded, word);
            words.add(word);
        }
        return word;
    }

    /** The word of an entry that is one word. It is added where no text has it, since texts may have its other forms. */
    Optional<Word> adopt(Entry entry) {
        return Optional.ofNullable(entry.text()).flatMap(this::fold).map(folded -> word(folded, true));
    }

    /** The folded form of an entry that is one word with no wildcard. */
    Optional<String> fold(String entry) {
        List<EntryReader.Piece> pieces = reader.read(entry);
        return pieces.size() == 1 && pieces.get(0).word() && pieces.get(0).wildcards() == 0
                ? Optional.of(pieces.get(0).form())
                : Optional.empty();
    }

    /** A form of any entry in which its spellings are equal. */
    List<String> key(String entry) {
        return reader.read(entry).stream().map(EntryReader.Piece::form).toList();
    }

    /** The entry that matches this word. There is none for numbers, links, mentions and marks. */
    Optional<String> entry(Word word) {
        boolean plain = word.folded.codePoints().anyMatch(Character::isLetter)
                && word.folded.chars().noneMatch(c -> c == '/' || c == '@');
        return List.of(word.written, word.folded).stream()
                .filter(text -> plain && fold(text).equals(Optional.of(word.folded)))
                .findFirst();
    }

    Optional<Word> find(String folded) {
        return Optional.ofNullable(byForm.get(folded));
    }

    int length() {
        return length;
    }

    /** The number of the word at this place, or {@link #BREAK}. */
    int at(int place) {
        return sequence[place];
    }
}
