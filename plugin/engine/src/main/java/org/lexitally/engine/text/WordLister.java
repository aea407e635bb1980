package org.lexitally.engine.text;

import java.util.Objects;
import java.util.function.Consumer;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.Row;

/** The Tokenizer node's operation: lists the words that the scorer counts, one row for each. For one thread. */
public final class WordLister {
    public static final Columns COLUMNS = Columns.of(
            Column.text("Source Row"),
            Column.integer("Sentence"),
            Column.integer("Position"),
            Column.text("Word"),
            Column.text("Folded"));

    private final TextInput input;
    private final Tokenizers tokenizers;
    private long wordless;

    /**
     * A word of a text.
     *
     * @param sentence counts from 1 in its text
     * @param position counts from 1 in its text, and ends at the text's word count
     * @param folded the form that is compared with a dictionary's entries
     */
    public record Word(int sentence, int position, String written, String folded) {}

    public WordLister(TextInput input) {
        this.input = input;
        tokenizers = new Tokenizers(input);
    }

    public void list(Row row, Consumer<Word> words) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        Tokenizer tokenizer = tokenizers.of(row);
        Tokens tokens = tokenizer.tokens();
        int sentence = 0;
        int position = 0;
        boolean ended = true;
        for (tokenizer.start(text); tokenizer.next(); ) {
            for (int i = 0; i < tokens.size(); i++) {
                if (tokens.isWord(i)) {
                    sentence += ended ? 1 : 0;
                    String written = text.substring(tokens.start(i), tokens.end(i));
                    words.accept(new Word(sentence, ++position, written, tokens.folded(i)));
                }
                ended = tokens.endsSentence(i) || (ended && !tokens.isWord(i));
            }
        }
        wordless += position == 0 ? 1 : 0;
    }

    public void report(Consumer<String> warnings) {
        if (wordless > 0) {
            warnings.accept(Counted.of(
                            wordless,
                            "text is missing or has no words, so it gives",
                            "texts are missing or have no words, so they give")
                    + " no rows.");
        }
        tokenizers.report(warnings);
    }
}
