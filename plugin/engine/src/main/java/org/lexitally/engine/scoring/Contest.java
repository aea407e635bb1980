package org.lexitally.engine.scoring;

import java.util.Arrays;

/**
 * Decides which of the rules that match at a place count. Places are tokens, numbered on through all texts, and a
 * winner keeps its scope and its categories busy up to its last token.
 */
final class Contest {
    private final Rule[] rules;
    private final long[] scopeBusyUntil;
    private final int[] scopeWinner;
    private final long[] scopeWonAt;
    private final long[] slotBusyUntil;

    /** What the last {@link #decide} awarded. */
    final IntList slots = new IntList();

    private final double[] weights;

    Contest(Matcher matcher, int slotCount) {
        rules = matcher.rules;
        scopeBusyUntil = new long[matcher.scopes];
        scopeWinner = new int[matcher.scopes];
        scopeWonAt = new long[matcher.scopes];
        slotBusyUntil = new long[slotCount];
        weights = new double[slotCount];
    }

    /** Takes the ranks of the rules that match here, and returns the tokens of the longest winner, or 0. */
    int decide(IntList ranks, long place) {
        ranks.sort();
        slots.clear();
        int longest = 0;
        for (int i = 0; i < ranks.size(); i++) {
            Rule rule = rules[ranks.get(i)];
            if (winsScope(rule, place) && award(rule, place)) {
                longest = Math.max(longest, rule.tokens);
            }
        }
        return longest;
    }

    private boolean winsScope(Rule rule, long place) {
        int scope = rule.scope;
        if (scope == Rule.NO_SCOPE) {
            return true;
        }
        if (scopeBusyUntil[scope] <= place) {
            scopeBusyUntil[scope] = place + rule.tokens;
            scopeWinner[scope] = rule.entry;
            scopeWonAt[scope] = place;
        }
        return scopeWinner[scope] == rule.entry && scopeWonAt[scope] == place;
    }

    private boolean award(Rule rule, long place) {
        int before = slots.size();
        for (int i = 0; i < rule.slots.length; i++) {
            if (slotBusyUntil[rule.slots[i]] <= place) {
                slotBusyUntil[rule.slots[i]] = place + rule.tokens;
                weights[slots.size()] = rule.weights[i];
                slots.add(rule.slots[i]);
            }
        }
        return slots.size() > before;
    }

    double weight(int index) {
        return weights[index];
    }

    double[] weights() {
        return Arrays.copyOf(weights, slots.size());
    }
}
