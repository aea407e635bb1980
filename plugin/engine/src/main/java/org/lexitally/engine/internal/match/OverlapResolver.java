package org.lexitally.engine.internal.match;

/**
 * Decides which of the rules that match at a place count. Places are tokens, numbered on through all texts, and a
 * winner keeps its scope and its categories busy up to its last token.
 */
final class OverlapResolver {
    private final Rule[] rules;
    private final long[] scopeBusyUntil;
    private final CompiledEntry[] scopeWinner;
    private final long[] scopeWonAt;
    private final long[] slotBusyUntil;

    /** What the last {@link #decide} awarded. */
    final IntList slots = new IntList();

    private final double[] weights;
    /** For each award, the index of its winner among the matching rules. */
    private final int[] winners;

    OverlapResolver(Matcher matcher, int slotCount) {
        rules = matcher.rules;
        scopeBusyUntil = new long[matcher.scopes];
        scopeWinner = new CompiledEntry[matcher.scopes];
        scopeWonAt = new long[matcher.scopes];
        slotBusyUntil = new long[slotCount];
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
        if (scopeBusyUntil[scope] <= place) {
            scopeBusyUntil[scope] = end;
            scopeWinner[scope] = entry;
            scopeWonAt[scope] = place;
        }
        return scopeWinner[scope] == entry && scopeWonAt[scope] == place;
    }

    private boolean award(Rule rule, int index, long place, long end) {
        int before = slots.size();
        for (int i = 0; i < rule.slots.length; i++) {
            if (slotBusyUntil[rule.slots[i]] <= place) {
                slotBusyUntil[rule.slots[i]] = end;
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
