package org.lexitally.engine.scoring;

/**
 * Decides which of the rules that match at a place count. Places are tokens, numbered on through all texts, and a
 * winner keeps its scope and its categories busy up to its last token.
 */
final class Contest {
    private final Rule[] rules;
    private final long[] scopeBusyUntil;
    private final Candidate[] scopeWinner;
    private final long[] scopeWonAt;
    private final long[] slotBusyUntil;

    /** What the last {@link #decide} awarded. */
    final IntList slots = new IntList();

    private final double[] weights;
    private final Rule[] winners;

    Contest(Matcher matcher, int slotCount) {
        rules = matcher.rules;
        scopeBusyUntil = new long[matcher.scopes];
        scopeWinner = new Candidate[matcher.scopes];
        scopeWonAt = new long[matcher.scopes];
        slotBusyUntil = new long[slotCount];
        weights = new double[slotCount];
        winners = new Rule[slotCount];
    }

    /** Takes the numbers of the rules that match here, and returns the tokens of the longest winner, or 0. */
    int decide(IntList matching, long place) {
        slots.clear();
        int longest = 0;
        for (int i = 0; i < matching.size(); i++) {
            Rule rule = rules[takeBest(matching, i)];
            int tokens = rule.entry.phrase.steps.length;
            if (winsScope(rule.entry, place, place + tokens) && award(rule, place, place + tokens)) {
                longest = Math.max(longest, tokens);
            }
        }
        return longest;
    }

    /** A step of a selection sort, since few rules match at one place. One entry's rules keep their order. */
    private int takeBest(IntList matching, int first) {
        int best = first;
        for (int i = first + 1; i < matching.size(); i++) {
            Candidate entry = rules[matching.get(i)].entry;
            Candidate leader = rules[matching.get(best)].entry;
            if (entry == leader ? matching.get(i) < matching.get(best) : entry.beats(leader)) {
                best = i;
            }
        }
        matching.swap(first, best);
        return matching.get(first);
    }

    private boolean winsScope(Candidate entry, long place, long end) {
        int scope = entry.scope;
        if (scope == Candidate.NO_SCOPE) {
            return true;
        }
        if (scopeBusyUntil[scope] <= place) {
            scopeBusyUntil[scope] = end;
            scopeWinner[scope] = entry;
            scopeWonAt[scope] = place;
        }
        return scopeWinner[scope] == entry && scopeWonAt[scope] == place;
    }

    private boolean award(Rule rule, long place, long end) {
        int before = slots.size();
        for (int i = 0; i < rule.slots.length; i++) {
            if (slotBusyUntil[rule.slots[i]] <= place) {
                slotBusyUntil[rule.slots[i]] = end;
                weights[slots.size()] = rule.weights[i];
                winners[slots.size()] = rule;
                slots.add(rule.slots[i]);
            }
        }
        return slots.size() > before;
    }

    Rule winner(int index) {
        return winners[index];
    }

    double weight(int index) {
        return weights[index];
    }
}
