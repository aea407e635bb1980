package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dictionary compiled for one language. It never changes, and all threads share it. */
final class Matcher {
    final Patterns patterns;
    /**
     * A trie of phrases, whose labels are steps. A rule that needs a word next to its phrase is at a child of the
     * phrase's node, labelled by {@link #beside}, so that a word with hundreds of conditions tries only those that can hold.
     */
    final TrieEdges phrases;

    final Rule[] rules;

    final int scopes;

    /** Null where no cues are looked for. */
    final @Nullable CueTrie cues;
    /** The numbers of the rules that {@link SenseConditions} finds. */
    final BitSet senseConditions;
    /** The categories that this language's dictionary has, with or without entries. */
    final BitSet slots;

    /** Those, and the slots of the categories that the dictionary says the language has no class for. */
    final BitSet declaredSlots;

    /** For each node of the trie its first rule, and for each rule the next at its node, or -1. */
    private final int[] firstRule;

    private final int[] nextRule;
    /** For each node of the trie, the {@link #bit}s of the patterns that can come next, or all where context counts. */
    private final long[] continuations;

    private final BitSet continuing;
    private final BitSet withNeighbours = new BitSet();

    Matcher(
            Patterns patterns,
            PhraseTrie trie,
            List<Rule> rules,
            int scopes,
            BitSet slots,
            BitSet declaredSlots,
            @Nullable CueTrie cues) {
        this.cues = cues;
        senseConditions = cues == null ? new BitSet() : SenseConditions.among(rules, cues);
        this.patterns = patterns;
        this.rules = rules.toArray(Rule[]::new);
        this.scopes = scopes;
        this.slots = slots;
        this.declaredSlots = declaredSlots;
        phrases = trie.edges;
        continuing = trie.continuing;
        int mostNodes = phrases.nodes()
                + (int) rules.stream().filter(each -> each.context != null).count();
        firstRule = new int[mostNodes];
        Arrays.fill(firstRule, -1);
        nextRule = new int[this.rules.length];
        continuations = trie.continuations(mostNodes);
        for (int rule = 0; rule < this.rules.length; rule++) {
            int node = this.rules[rule].entry.node;
            CompiledCondition context = this.rules[rule].context;
            continuations[node] |= context == null ? 0 : Forms.ANY_TOKEN;
            if (context != null && context.neighbour() >= 0) {
                withNeighbours.set(node);
                node = phrases.add(node, context.neighbour());
            }
            nextRule[rule] = firstRule[node];
            firstRule[node] = rule;
        }
    }

    /** The label for a pattern that must stand before or after a phrase. No step has such a label. */
    static int beside(int pattern, boolean before) {
        return 1 << 30 | Phrase.step(pattern, before);
    }

    boolean hasNeighbours(int node) {
        return withNeighbours.get(node);
    }

    /** One of 63 bits, so that a single AND rules out most phrases. */
    static long bit(int pattern) {
        return 2L << (pattern % 63);
    }

    long continuations(int node) {
        return continuations[node];
    }

    /** The pattern's bit, if it stands after the first token of any phrase. */
    long continuationBit(int pattern) {
        return continuing.get(pattern) ? bit(pattern) : 0;
    }

    /** The number of a rule whose phrase ends at this node, or -1. */
    int firstRule(int node) {
        return firstRule[node];
    }

    /** The number of another rule with the same phrase, or -1. */
    int nextRule(int rule) {
        return nextRule[rule];
    }
}
