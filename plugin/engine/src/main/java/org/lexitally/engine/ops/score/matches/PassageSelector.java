package org.lexitally.engine.ops.score.matches;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.MatchLister.Hit;
import org.lexitally.engine.internal.text.WordOffsets;

/**
 * Chooses what the view shows, as the matches stream by: the first texts, and after those a few passages for each
 * category and language that would otherwise have none. So the page has a bounded size, whatever the table's.
 */
final class PassageSelector {
    private static final int MOST_TEXTS = 1000;
    private static final int LONGEST_TEXT = 20_000;

    /** Characters of HTML for the first texts, and as many again for the passages. */
    private static final int BUDGET = 2_000_000;

    private static final int EXAMPLES = 10;
    private static final int PASSAGE_WORDS = 20;

    private final MatchPage page;
    private final WordOffsets words;
    private final long[] counts;

    /** For each language, how many passages show each category. */
    private final Map<String, int[]> examplesByLanguage = new HashMap<>();

    private int[] examples = {};

    /** The hits of the open passage. While none is open, the latest hits, which the next passage may reach back to. */
    private final Deque<Hit> recent = new ArrayDeque<>();

    private String name = "";
    private String language = "";
    private boolean anyNegated;
    private boolean matched;
    private boolean open;
    private int from;
    private int to;
    private long texts;
    private long matchedTexts;
    private int firstTexts;

    /** The caller must have read a text into {@code words} before it adds the text's first hit. */
    PassageSelector(String[] names, WordOffsets words) {
        this.words = words;
        page = new MatchPage(names);
        counts = new long[names.length];
    }

    void startText(String rowName, String rowLanguage) {
        name = rowName;
        language = rowLanguage;
        examples = examplesByLanguage.computeIfAbsent(language, key -> new int[counts.length]);
        matched = false;
        to = 0;
        texts++;
    }

    void add(Hit hit) {
        counts[hit.column()]++;
        anyNegated |= hit.negator() != null;
        if (open && hit.start() >= to) {
            close();
        }
        recent.addLast(hit);
        if (!matched) {
            matched = true;
            if (matchedTexts++ == firstTexts && firstTexts < MOST_TEXTS && page.size() < BUDGET) {
                firstTexts++;
                int start = hit.start() < LONGEST_TEXT ? 0 : words.before(hit.start(), PASSAGE_WORDS);
                open(start, Math.min(start + LONGEST_TEXT, words.text().length()));
            }
        }
        if (open) {
            return;
        }
        while (recent.getFirst().end() < hit.start() - PASSAGE_WORDS * WordOffsets.CONTEXT_CHARACTERS) {
            recent.removeFirst();
        }
        if (examples[hit.column()] < EXAMPLES && page.size() < 2 * BUDGET) {
            open(
                    Math.max(to, words.before(hit.start(), PASSAGE_WORDS)),
                    Math.min(hit.end(), hit.start() + LONGEST_TEXT));
        }
    }

    private void open(int start, int end) {
        open = true;
        from = start;
        to = words.after(end, PASSAGE_WORDS);
    }

    private void close() {
        recent.removeIf(hit -> hit.end() <= from);
        recent.stream().mapToInt(Hit::column).distinct().forEach(column -> examples[column]++);
        page.add(name, language, words.text(), from, to, recent);
        recent.clear();
        open = false;
    }

    void endText() {
        if (open) {
            close();
        }
        recent.clear();
    }

    String html() {
        String summary =
                Counted.of(matchedTexts, "text has", "texts have") + " a match, of " + Counted.of(texts, "text") + ".";
        if (firstTexts < matchedTexts) {
            summary += " Shown are the first " + Counted.of(firstTexts, "text")
                    + ", and later passages for the rarer categories and languages. The counts and the output tables cover all texts.";
        }
        return page.body(summary + (anyNegated ? " Negated matches are struck through." : ""), counts);
    }
}
