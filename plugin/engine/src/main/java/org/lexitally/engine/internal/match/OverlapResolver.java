package org.lexitally.engine.internal.match;

/**
 * Decides which of the rules that match at a place count. A place is a token's number, counted across all texts.
 * Up to a winner's last token, no other match counts in its categories, or in its scope: a dictionary in which only one
 * entry may match a word.
 */
final class OverlapResolver {
    private final Rule[] rules;
    private final long[] scopeTakenUntil;
    private final CompiledEntry[] scopeWinner;
    private final long[] scopeWonAt;
    private final long[] slotTakenUntil;

    /** The categories that the last {@link #decide} gave a weight. */
    final IntList slots = new IntList();

    private final double[] weights;
    /** For each of those categories, the index of its winner among the matching rules. */
    private final int[] winners;

    OverlapResolver(Matcher matcher, int slotCount) {
        rules = matcher.rules;
        scopeTakenUntil = new long[matcher.scopes];
        scopeWinner = new CompiledEntry[matcher.scopes];
        scopeWonAt = new long[matcher.scopes];
        slotTakenUntil = new long[slotCount];
        weights = new double[slotCount];
        winners = new int[slotCount];
    }

    /** Takes the rules that match here, and returns the tokens of the longest winner, or 0. */
    int decide(MatchingRules matching, long place) {
        slots.clear();
        int longest = 0;
        for (int i = 0; i < matching.size(); i++) {
            takeBest(matching, i);
            Rule rule = rules[matching.rule(i)];
            int tokens = matching.tokens(i);
            if (winsScope(rule.entry, place, place + tokens) && award(rule, i, place, place + tokens)) {
                longest = Math.max(longest, tokens);
            }
        }
        return longest;
    }

    /** A step of a selection sort, since few rules match at one place. One entry's rules keep their order. */
    private void takeBest(MatchingRules matching, int first) {
        int best = first;
        for (int i = first + 1; i < matching.size(); i++) {
            CompiledEntry entry = rules[matching.rule(i)].entry;
            CompiledEntry leader = rules[matching.rule(best)].entry;
            if (entry == leader
                    ? matching.rule(i) < matching.rule(best)
                    : entry.beats(matching.tokens(i), leader, matching.tokens(best))) {
                best = i;
            }
        }
        matching.swap(first, best);
    }

    private boolean winsScope(CompiledEntry entry, long place, long end) {
        int scope = entry.scope;
        if (scope == CompiledEntry.NO_SCOPE) {
            return true;
        }
        if (scopeTakenUntil[scope] <= place) {
            scopeTakenUntil[scope] = end;
            scopeWinner[scope] = entry;
            scopeWonAt[scope] = place;
        }
        return scopeWinner[scope] == entry && scopeWonAt[scope] == place;
    }

    private boolean award(Rule rule, int index, long place, long end) {
        int before = slots.size();
        for (int i = 0; i < rule.slots.length; i++) {
            if (slotTakenUntil[rule.slots[i]] <= place) {
                slotTakenUntil[rule.slots[i]] = end;
                weights[slots.size()] = rule.weights[i];
                winners[slots.size()] = index;
                slots.add(rule.slots[i]);
            }
        }
        return slots.size() > before;
    }

    int winner(int index) {
        return winners[index];
    }

    double weight(int index) {
        return weights[index];
    }
}
