package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokens;
import org.lexitally.engine.text.Profile;

/**
 * Sorts tokens into numbered forms. Tokens have the same form if they fit the same patterns. A credit is a weight
 * for one category. The credits of a form, where no phrase or condition applies, are worked out when it first occurs, and
 * kept in flat arrays for {@link MatchCounter}'s loops. For one thread.
 */
final class Forms {
    /** The form that fits no pattern. */
    static final int UNMATCHED = 0;

    /** The bit that every token has in {@link #continues}. */
    static final long ANY_TOKEN = 1;

    /** A number that no pattern has. It ends a form's patterns to mark a stop word, which matches only within a phrase. */
    private static final int STOP_WORD = 0;

    /** A phrase or a condition can match at a token only if its {@code opens} shares a bit with the next one's {@code continues}. */
    long[] opens = new long[64];

    long[] continues = new long[64];
    /** 1 for a word that matches by itself, otherwise 0. */
    int[] matchedWords = new int[64];
    /** A form adds the weights from {@code firstCredit[form]} up to {@code firstCredit[form + 1]} to their slots. */
    int[] firstCredit = new int[65];

    int[] slots = new int[256];
    double[] weights = new double[256];

    private final Matcher matcher;
    private final TextRules rules;
    private final @Nullable Stemmer stemmer;
    private final Set<String> stopWords;
    private final OverlapResolver resolver;
    private final List<int[]> patternsOfForm = new ArrayList<>();
    /** For each form, the categories that it counts in by itself. Conditions test these, even for a stop word. */
    private final List<int[]> slotsOfForm = new ArrayList<>();

    private final Map<Integer, Integer> byLastPattern = new HashMap<>();
    private final Map<List<Integer>, Integer> byAllPatterns = new HashMap<>();
    private final IntList patterns = new IntList();
    private final MatchingRules matching = new MatchingRules();
    private final BitSet beginnings = new BitSet();

    Forms(CompiledLanguage compiled) {
        stopWords = compiled.stopWords();
        rules = compiled.rules();
        matcher = compiled.matcher();
        stemmer = matcher.patterns.hasStems() ? Stemmer.of(compiled.stemmedAs()).orElseThrow() : null;
        resolver = new OverlapResolver(matcher, compiled.slotCount());
        make(false);
    }

    int count() {
        return patternsOfForm.size();
    }

    int[] patterns(int form) {
        return patternsOfForm.get(form);
    }

    boolean fits(int form, int pattern) {
        for (int own : patterns(form)) {
            if (own == pattern) {
                return true;
            }
        }
        return false;
    }

    /** Whether the form may be the first of several words that fit one pattern. */
    boolean beginsRun(int form) {
        return beginnings.get(form);
    }

    boolean haveRuns() {
        return !beginnings.isEmpty();
    }

    /** The form of such a word where the next does not go on with any of its patterns. */
    int withoutRun(int form) {
        return form + 1;
    }

    boolean isStopWord(int form) {
        return !stopWords.isEmpty() && fits(form, STOP_WORD);
    }

    boolean countsInAny(int form, BitSet wanted) {
        for (int slot : slotsOfForm.get(form)) {
            if (wanted.get(slot)) {
                return true;
            }
        }
        return false;
    }

    int of(Tokens tokens, int token) {
        List<String> spellings = tokens.spellings(token);
        return of(tokens.form(token), tokens.isWord(token), spellings);
    }

    /** The form of a folded word that the text does not have. */
    int of(String word) {
        return of(word, true, List.of());
    }

    private int of(CharSequence folded, boolean word, List<String> spellings) {
        patterns.clear();
        boolean lastDecides = matcher.patterns.find(folded, word, stemmer, patterns);
        int ofWhole = patterns.size();
        if (word) {
            findParts(folded);
        }
        for (String spelling : spellings) {
            matcher.patterns.find(spelling, true, stemmer, patterns);
            findParts(spelling);
        }
        lastDecides &= patterns.size() == ofWhole;
        if (patterns.size() == 0) {
            return UNMATCHED;
        }
        if (!stopWords.isEmpty() && word && stopWords.contains(folded.toString())) {
            patterns.add(STOP_WORD);
            lastDecides = false;
        }
        if (!lastDecides) {
            return byAllPatterns.computeIfAbsent(
                    Arrays.stream(patterns.toArray()).boxed().toList(), key -> make(true));
        }
        return byLastPattern.computeIfAbsent(patterns.get(patterns.size() - 1), last -> make(word));
    }

    private void findParts(CharSequence word) {
        for (String part : rules.parts(word)) {
            matcher.patterns.find(part, true, stemmer, patterns);
        }
    }

    /** Makes the form of the patterns just found, and next to it the one for {@link #withoutRun}. */
    private int make(boolean word) {
        int form = make(word, true);
        if (beginsRun(form)) {
            make(word, false);
        }
        return form;
    }

    private int make(boolean word, boolean withRuns) {
        int form = count();
        int[] distinct = patterns.distinct();
        patternsOfForm.add(distinct);
        if (form == opens.length) {
            opens = Arrays.copyOf(opens, 2 * form);
            continues = Arrays.copyOf(continues, 2 * form);
            matchedWords = Arrays.copyOf(matchedWords, 2 * form);
            firstCredit = Arrays.copyOf(firstCredit, 2 * form + 1);
        }
        continues[form] = ANY_TOKEN;
        matching.clear();
        for (int pattern : distinct) {
            if (withRuns && matcher.patterns.isBeginning(pattern)) {
                beginnings.set(form);
                opens[form] |= ANY_TOKEN;
                continues[form] = -1L;
            }
            continues[form] |= matcher.continuationBit(pattern);
            int node = matcher.phrases.child(0, Phrase.step(pattern, false));
            if (node != 0) {
                opens[form] |= matcher.continuations(node);
                for (int rule = matcher.firstRule(node); rule >= 0; rule = matcher.nextRule(rule)) {
                    if (matcher.rules[rule].context == null) {
                        matching.add(rule, 1);
                    }
                }
            }
        }
        int matched = resolver.decide(matching, form);
        if (!word && matched > 0 && rules.profile() == Profile.LIWC2015) {
            // In LIWC2015 a matched sign counts as a word. This bit sends it to the resolver, where that is done.
            opens[form] |= ANY_TOKEN;
        }
        slotsOfForm.add(resolver.slots.toArray());
        if (isStopWord(form)) {
            resolver.slots.clear();
        } else {
            matchedWords[form] = word ? matched : 0;
        }
        keepCredits(form);
        return form;
    }

    private void keepCredits(int form) {
        int first = firstCredit[form];
        int end = first + resolver.slots.size();
        if (end > slots.length) {
            slots = Arrays.copyOf(slots, 2 * end);
            weights = Arrays.copyOf(weights, 2 * end);
        }
        for (int credit = first; credit < end; credit++) {
            slots[credit] = resolver.slots.get(credit - first);
            weights[credit] = resolver.weight(credit - first);
        }
        firstCredit[form + 1] = end;
    }
}
