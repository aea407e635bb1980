package org.lexitally.engine.internal.match;

/** The rules that match at one place, each with the number of tokens that it takes. */
final class MatchingRules {
    private final IntList rules = new IntList();
    private final IntList tokens = new IntList();

    int size() {
        return rules.size();
    }

    int rule(int index) {
        return rules.get(index);
    }

    int tokens(int index) {
        return tokens.get(index);
    }

    void add(int rule, int tokenCount) {
        rules.add(rule);
        tokens.add(tokenCount);
    }

    void swap(int one, int other) {
        rules.swap(one, other);
        tokens.swap(one, other);
    }

    void clear() {
        rules.clear();
        tokens.clear();
    }
}
