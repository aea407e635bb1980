package org.lexitally.engine.internal.match;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.negation.CueMatch;
import org.lexitally.engine.internal.negation.PhraseNegation;
import org.lexitally.engine.internal.text.TextCounts;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/**
 * Adds up the matches of one text at a time, on one thread. It reads a text in the tokenizer's portions. Most tokens
 * match by themselves, and only add the credits that {@link Forms} has ready for them. Those in or near a phrase or
 * under a condition go through the {@link OverlapResolver}.
 */
final class MatchCounter {
    /**
     * More tokens than an entry and its condition can have. Where a portion ends inside a sentence, its last so many
     * tokens are matched with the next portion, which also gets so many before them as context.
     */
    private static final int REACH = 2048;

    private final Matcher matcher;
    private final Tokenizer tokenizer;
    private final Tokens tokens;
    private final Forms forms;
    private final WordCache cache;
    private final OverlapResolver resolver;
    private final boolean countsMatches;
    private final @Nullable MatchLister lister;
    private final MatchScanner.@Nullable Listener listener;
    private final @Nullable CueFinder cues;
    /** Only for sentiment. In Category Scorer, a category's plain and negated matches must add up to its usual count. */
    private final @Nullable AffirmativeContext affirmative;

    private final PhraseNegation negation;
    private final int slotCount;
    private final MatchingRules matching = new MatchingRules();
    private final UnspacedMatcher unspaced;
    private final boolean matchIsOneWord;

    private int[] formOfToken = new int[0];
    /**
     * The credits of the tokens that match by themselves, as one list for the portion. The index of each credit in
     * {@link Forms} is that of the one before, plus 1, plus the value here. A loop over each token's own credits
     * would end at a branch that no processor can predict.
     */
    private int[] creditJumps = new int[0];

    /** The first token that no match has reached. */
    private int matchedUntil;

    private int credits;
    private int nextCredit;
    private long placeOfPortion;

    /** For each category, the sum of the matched weights. With cues, the sums of the negated matches follow. */
    final double[] sums;

    /** For each category the number of matches, if the unit needs it. */
    final int[] matches;

    int matchedWords;

    /** At most one of the lister and the listener is given. With neither, the counter only adds up the weights. */
    MatchCounter(
            CompiledLanguage compiled,
            Scorer.Options options,
            @Nullable MatchLister lister,
            MatchScanner.@Nullable Listener listener) {
        this.lister = lister;
        this.listener = listener;
        slotCount = compiled.slotCount();
        matcher = compiled.matcher();
        TextRules rules = compiled.rules();
        countsMatches = options.unit() == Unit.MEAN || options.unit() == Unit.ANY;
        tokenizer = new Tokenizer(rules);
        tokens = tokenizer.tokens();
        forms = new Forms(compiled);
        unspaced = new UnspacedMatcher(matcher.patterns, rules);
        matchIsOneWord = rules.profile() == Profile.LIWC2015;
        cache = new WordCache(forms);
        resolver = new OverlapResolver(matcher, slotCount);
        cues = matcher.cues == null ? null : new CueFinder(matcher.cues, tokens, forms);
        affirmative = cues != null && listener != null ? new AffirmativeContext(tokens, forms) : null;
        negation = new PhraseNegation(cues == null ? 0 : slotCount);
        sums = new double[options.negates() ? 2 * slotCount : slotCount];
        matches = new int[sums.length];
    }

    /** Counts a text, and adds its words to the totals. */
    TextCounts count(String text, ScoredLanguage.Totals totals) {
        Arrays.fill(sums, 0);
        if (countsMatches) {
            Arrays.fill(matches, 0);
        }
        matchedWords = 0;
        tokenizer.start(text);
        matchedUntil = 0;
        for (int kept = 0; tokenizer.next(kept); ) {
            lookUp();
            int end = tokenizer.isCut() ? tokens.size() - REACH : tokens.size();
            if (lister == null && listener == null && cues == null) {
                match(kept / 2, end);
                addCredits(credits);
            } else {
                matchWithDetail(kept / 2, end);
            }
            kept = tokenizer.isCut() ? 2 * REACH : 0;
            placeOfPortion += tokens.size() - kept;
            matchedUntil -= tokens.size() - kept;
        }
        TextCounts counts = tokenizer.counts();
        totals.words += counts.words();
        totals.matchedWords += matchedWords;
        return counts;
    }

    /** Handles each match by itself, since it may be negated or must be passed to a lister or listener. */
    private void matchWithDetail(int first, int end) {
        Cancel.check();
        if (cues != null) {
            cues.start(formOfToken);
            if (listener == null) {
                cues.read();
            }
        }
        if (lister != null) {
            list(lister, first, end);
            return;
        }
        for (int token = first; token < end; token++) {
            int form = formOfToken[token];
            if (token < matchedUntil || (forms.opens[form] & forms.continues[formOfToken[token + 1]]) != 0) {
                resolve(token);
                continue;
            }
            for (int credit = forms.firstCredit[form]; credit < forms.firstCredit[form + 1]; credit++) {
                credit(forms.slots[credit], forms.weights[credit], token, token, token + 1);
            }
            matchedWords += forms.matchedWords[form];
        }
        if (listener != null) {
            listener.endPortion(cues != null && listener.needsScopes() && cues.read() ? cues.scopes : null, first, end);
        }
    }

    private void credit(int slot, double weight, int lead, int first, int end) {
        if (listener != null) {
            listener.match(weight, lead, first, end);
            return;
        }
        CueMatch negator = cues == null ? null : negation.negator(cues.scopes, placeOfPortion, slot, lead, first, end);
        sums[negator == null ? slot : slotCount + slot] += weight;
        matches[negator == null ? slot : slotCount + slot]++;
        if (lister != null) {
            lister.negatedBy(slot, negator, tokens);
        }
    }

    /** Sends every token through the resolver, which is slower but knows the entry behind each match. */
    private void list(MatchLister to, int first, int end) {
        for (int token = first; token < end; token++) {
            int free = Math.max(token, matchedUntil);
            resolve(token);
            for (int i = 0; i < matching.size(); i++) {
                to.occurs(
                        matcher.rules[matching.rule(i)],
                        tokens.start(token),
                        tokens.end(token + matching.tokens(i) - 1));
            }
            for (int i = 0; i < resolver.slots.size(); i++) {
                int winner = resolver.winner(i);
                to.counts(
                        matcher.rules[matching.rule(winner)],
                        resolver.slots.get(i),
                        resolver.weight(i),
                        tokens.start(token),
                        tokens.end(token + matching.tokens(winner) - 1));
            }
            if (matchIsOneWord && matchedUntil > free) {
                to.word(tokens, free, matchedUntil, true);
            } else if (tokens.isWord(token) && !(matchIsOneWord && token < matchedUntil)) {
                to.word(tokens, token, token + 1, token < matchedUntil);
            }
        }
    }

    private void lookUp() {
        if (formOfToken.length <= tokens.size()) {
            formOfToken = new int[2 * tokens.size()];
        }
        cache.lookUp(tokens, formOfToken);
        formOfToken[tokens.size()] = Forms.UNMATCHED;
        if (forms.haveRuns()) {
            unspaced.endRuns(tokens, forms, formOfToken);
        }
    }

    private void match(int first, int end) {
        credits = 0;
        nextCredit = 0;
        for (int token = first; token < end; ) {
            if (credits >= creditJumps.length) {
                creditJumps = Arrays.copyOf(creditJumps, 2 * (credits + sums.length));
            }
            token = token < matchedUntil ? token : countSingleWords(token, end);
            if (token < end && credits < creditJumps.length) {
                resolve(token++);
            }
        }
    }

    /** Lists credits while tokens match by themselves and there is room, and returns where it stops. For speed, it calls nothing. */
    private int countSingleWords(int from, int size) {
        long[] opens = forms.opens;
        long[] continues = forms.continues;
        int[] firstCredit = forms.firstCredit;
        int[] isMatch = forms.matchedWords;
        int[] jumps = creditJumps;
        int count = credits;
        int next = nextCredit;
        int matched = 0;
        int token = from;
        for (; token < size; token++) {
            int form = formOfToken[token];
            if ((opens[form] & continues[formOfToken[token + 1]]) != 0 || count >= jumps.length) {
                break;
            }
            int end = firstCredit[form + 1];
            int own = end - firstCredit[form];
            jumps[count] = end - own - next;
            // A form with no credits changes nothing, and the next overwrites its jump.
            next += (end - next) & (-own >> 31);
            count += own;
            matched += isMatch[form];
        }
        credits = count;
        nextCredit = next;
        matchedWords += matched;
        return token;
    }

    private void addCredits(int count) {
        if (count >= creditJumps.length) {
            creditJumps = Arrays.copyOf(creditJumps, 2 * count + 1);
        }
        int[] slots = forms.slots;
        double[] weights = forms.weights;
        for (int i = 0, credit = -1; i < count; i++) {
            credit += 1 + creditJumps[i];
            creditJumps[i] = 0;
            sums[slots[credit]] += weights[credit];
            if (countsMatches) {
                matches[slots[credit]]++;
            }
        }
        creditJumps[count] = 0;
    }

    /** Finds the rules that match from this token on, and counts those that win. */
    private void resolve(int token) {
        matching.clear();
        collect(0, token, token, false);
        int end = token + resolver.decide(matching, placeOfPortion + token);
        for (int i = 0; i < resolver.slots.size(); i++) {
            if (cues == null && listener == null) {
                sums[resolver.slots.get(i)] += resolver.weight(i);
                matches[resolver.slots.get(i)]++;
            } else {
                int winner = resolver.winner(i);
                CompiledCondition context = matcher.rules[matching.rule(winner)].context;
                int after = token + matching.tokens(winner);
                // If the condition held only by skipping a negator, that negator is no part of the match.
                int lead = context != null
                                && !matcher.senseConditions.get(matching.rule(winner))
                                && context.holds(tokens, forms, formOfToken, token, after)
                        ? context.leadTokens()
                        : 0;
                credit(resolver.slots.get(i), resolver.weight(i), token - lead, token, after);
            }
        }
        int free = Math.max(token, matchedUntil);
        if (matchIsOneWord && free < end) {
            tokenizer.countAsOneWord(free, end);
            matchedWords++;
        } else {
            for (int covered = free; covered < end; covered++) {
                matchedWords += tokens.isWord(covered) ? 1 : 0;
            }
        }
        matchedUntil = Math.max(end, matchedUntil);
    }

    /** Adds the rules whose phrases start at {@code start} and go on from {@code node} with this token. */
    private void collect(int node, int start, int token, boolean sentenceEnded) {
        boolean attached = token > start && tokens.isAttached(token);
        if (sentenceEnded && (!attached || tokens.isWord(token))) {
            return;
        }
        for (int pattern : forms.patterns(formOfToken[token])) {
            reach(matcher.phrases.child(node, Phrase.step(pattern, attached)), start, token, sentenceEnded);
        }
        if (forms.beginsRun(formOfToken[token])) {
            for (UnspacedMatcher.Run run : unspaced.from(tokens, token)) {
                reach(
                        matcher.phrases.child(node, Phrase.step(run.pattern(), attached)),
                        start,
                        run.last(),
                        sentenceEnded);
            }
        }
    }

    /** Adds the rules of a node that the tokens up to {@code last} lead to, if there is one, and those beyond it. */
    private void reach(int node, int start, int last, boolean sentenceEnded) {
        if (node == 0) {
            return;
        }
        if (last > start || !forms.isStopWord(formOfToken[last])) {
            addRules(node, start, last);
            if (matcher.hasNeighbours(node)) {
                int before = matching.size();
                addRulesBeside(node, start - 1, start, last);
                if (affirmative != null && matching.size() == before) {
                    addRulesPastNegator(affirmative, node, start, last);
                }
                addRulesBeside(node, last + 1, start, last);
            }
        }
        if (last + 1 < tokens.size() && (matcher.continuations(node) & forms.continues[formOfToken[last + 1]]) != 0) {
            collect(node, start, last + 1, sentenceEnded || tokens.endsSentence(last));
        }
    }

    private void addRulesBeside(int node, int neighbour, int start, int last) {
        if (neighbour >= 0 && neighbour < tokens.size()) {
            for (int pattern : forms.patterns(formOfToken[neighbour])) {
                addRules(matcher.phrases.child(node, Matcher.beside(pattern, neighbour < start)), start, last);
            }
        }
    }

    private void addRulesPastNegator(AffirmativeContext words, int node, int start, int last) {
        if (cues == null || !cues.read() || cues.scopes.negator(start) == null) {
            return;
        }
        int before = matching.size();
        words.find(start, cues.scopes, formOfToken, (token, form) -> {
            for (int pattern : forms.patterns(form)) {
                int beside = matcher.phrases.child(node, Matcher.beside(pattern, true));
                for (int rule = matcher.firstRule(beside); rule >= 0; rule = matcher.nextRule(rule)) {
                    CompiledCondition context = matcher.rules[rule].context;
                    if (context != null && context.leadsUpTo(tokens, forms, formOfToken, token)) {
                        matching.add(rule, last + 1 - start);
                    }
                }
            }
            return matching.size() > before;
        });
    }

    /** The root has no rules, so a missing node adds none. */
    private void addRules(int node, int start, int last) {
        for (int rule = matcher.firstRule(node); rule >= 0; rule = matcher.nextRule(rule)) {
            CompiledCondition context = matcher.rules[rule].context;
            if (context == null || context.holds(tokens, forms, formOfToken, start, last + 1)) {
                matching.add(rule, last + 1 - start);
            }
        }
    }
}
