package org.lexitally.engine.internal.text;

import java.util.Arrays;
import java.util.BitSet;
import org.lexitally.engine.text.TextSplitter;

/** The offsets of all words of one text, for code that looks backwards and forwards. The buffers are used again for the next text. */
public final class WordOffsets {
    /** Context is cut at this many characters for each word, or one endless word would be copied for every match. */
    public static final int CONTEXT_CHARACTERS = 40;

    private final BitSet opensSentence = new BitSet();
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int size;
    private String text = "";

    public void read(TextSplitter splitter, String source) {
        text = source;
        size = 0;
        opensSentence.clear();
        int sentence = 1;
        for (splitter.read(text); splitter.nextWord(); ) {
            if (splitter.sentence() > sentence) {
                sentence++;
                opensSentence.set(size);
            }
            add(splitter.start(), splitter.end());
        }
    }

    private void add(int start, int end) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
        }
        starts[size] = start;
        ends[size++] = end;
    }

    public String text() {
        return text;
    }

    public int size() {
        return size;
    }

    public int start(int word) {
        return starts[word];
    }

    public int end(int word) {
        return ends[word];
    }

    public boolean opensSentence(int word) {
        return opensSentence.get(word);
    }

    /** The text of so many words before this place, without the spaces around it. */
    public String textBefore(int place, int count) {
        return text.substring(before(place, count), place).strip();
    }

    /** The text of so many words after this place, without the spaces around it. */
    public String textAfter(int place, int count) {
        return text.substring(place, after(place, count)).strip();
    }

    /** A stretch in brackets, with so many words on each side, on one line. */
    public String example(int start, int end, int count) {
        return (textBefore(start, count) + " [" + text.substring(start, end) + "] " + textAfter(end, count))
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Where the context of so many words before this place starts. With fewer words, it reaches the text's start. */
    public int before(int place, int count) {
        int word = firstFrom(place) - count;
        int start = word < 0 || word >= size ? 0 : starts[word];
        return whole(Math.max(start, place - CONTEXT_CHARACTERS * count));
    }

    /** Where the context of so many words after this place ends. */
    public int after(int place, int count) {
        int word = firstFrom(place) + count - 1;
        int end = word < 0 || word >= size ? text.length() : Math.max(place, ends[word]);
        return whole(Math.min(end, place + CONTEXT_CHARACTERS * count));
    }

    private int firstFrom(int place) {
        int found = Arrays.binarySearch(starts, 0, size, place);
        return found < 0 ? -found - 1 : found;
    }

    /** The place, or the one before it where it would split a surrogate pair. */
    private int whole(int place) {
        return place > 0
                        && place < text.length()
                        && Character.isSurrogatePair(text.charAt(place - 1), text.charAt(place))
                ? place - 1
                : place;
    }
}
