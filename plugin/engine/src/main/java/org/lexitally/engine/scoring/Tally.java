package org.lexitally.engine.scoring;

import java.util.Arrays;
import org.lexitally.engine.text.TextCounts;
import org.lexitally.engine.text.TextRules;
import org.lexitally.engine.text.Tokenizer;
import org.lexitally.engine.text.Tokens;

/**
 * Counts one text at a time against a matcher, on one thread. Most tokens match alone, and only add a hit to their
 * form. The rest, in or near a phrase or under a condition, go through the {@link Contest}.
 */
final class Tally {
    private final Matcher matcher;
    private final Tokenizer tokenizer;
    private final Tokens tokens;
    private final Forms lookup;
    private final Contest contest;
    private final IntList ranks = new IntList();
    private final Form none = Form.unmatched();

    private Form[] forms = new Form[0];
    private Form[] hit = new Form[0];
    private int hitCount;
    private long placeOfPortion;

    /** For each category, the sum of the matched weights. */
    final double[] sums;

    final int[] matches;
    int matchedWords;

    Tally(Matcher matcher, TextRules rules, int slotCount) {
        this.matcher = matcher;
        tokenizer = new Tokenizer(rules);
        tokens = tokenizer.tokens();
        lookup = new Forms(matcher, slotCount);
        contest = new Contest(matcher, slotCount);
        sums = new double[slotCount];
        matches = new int[slotCount];
    }

    TextCounts count(String text) {
        Arrays.fill(sums, 0);
        Arrays.fill(matches, 0);
        matchedWords = 0;
        for (tokenizer.start(text); tokenizer.next(); placeOfPortion += tokens.size()) {
            lookUp();
            match();
        }
        addHits();
        return tokenizer.counts();
    }

    private void lookUp() {
        int size = tokens.size();
        if (forms.length <= size) {
            forms = new Form[2 * size];
        }
        if (hit.length <= hitCount + size) {
            hit = Arrays.copyOf(hit, 2 * (hitCount + size));
        }
        for (int token = 0; token < size; token++) {
            forms[token] = lookup.of(tokens, token);
        }
        forms[size] = none;
    }

    private void match() {
        int busyUntil = 0;
        int count = hitCount;
        for (int token = 0, size = tokens.size(); token < size; token++) {
            Form form = forms[token];
            if ((form.opens & forms[token + 1].continues) == 0 && token >= busyUntil) {
                hit[count] = form;
                count += (form.hits++ - 1) >>> 31;
            } else {
                busyUntil = contend(token, busyUntil);
            }
        }
        hitCount = count;
    }

    private void addHits() {
        for (int i = 0; i < hitCount; i++) {
            Form form = hit[i];
            int hits = form.hits;
            form.hits = 0;
            matchedWords += hits * form.matchedWords;
            for (int k = 0; k < form.slots.length; k++) {
                sums[form.slots[k]] += hits * form.weights[k];
                matches[form.slots[k]] += hits;
            }
        }
        hitCount = 0;
    }

    /** Counts what wins at this token, and returns the first token that no match has reached. */
    private int contend(int token, int busyUntil) {
        ranks.clear();
        collect(0, token, token, false);
        int end = token + contest.decide(ranks, placeOfPortion + token);
        for (int i = 0; i < contest.slots.size(); i++) {
            sums[contest.slots.get(i)] += contest.weight(i);
            matches[contest.slots.get(i)]++;
        }
        for (int covered = Math.max(token, busyUntil); covered < end; covered++) {
            matchedWords += tokens.isWord(covered) ? 1 : 0;
        }
        return Math.max(end, busyUntil);
    }

    /** Adds the rules whose phrases start at {@code start} and go on from {@code node} with this token. */
    private void collect(int node, int start, int token, boolean sentenceEnded) {
        boolean attached = token > start && tokens.isAttached(token);
        if (sentenceEnded && (!attached || tokens.isWord(token))) {
            return;
        }
        for (int pattern : forms[token].patterns) {
            int child = matcher.phrases.child(node, Phrase.step(pattern, attached));
            if (child == 0) {
                continue;
            }
            for (int rank = matcher.firstRank(child); rank >= 0; rank = matcher.nextRank(rank)) {
                Context context = matcher.rules[rank].context;
                if (context == null || context.holds(tokens, forms, start, token + 1)) {
                    ranks.add(rank);
                }
            }
            if (token + 1 < tokens.size() && (matcher.continuations(child) & forms[token + 1].continues) != 0) {
                collect(child, start, token + 1, sentenceEnded || tokens.endsSentence(token));
            }
        }
    }
}
