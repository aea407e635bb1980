package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.negation.CueRole;

/**
 * Finds the conditions that only pick a sense of their word. LIWC2015's {@code (did not) like*} is negative because of
 * its negator, and is not negated again. But "Sorgen" counts alike after "keine" and after "die", so "keine" only shows
 * that it is the noun, and still negates it.
 */
final class SenseConditions {
    private SenseConditions() {}

    /** The numbers of the rules that need a negator, and whose entry gives the same credits after a pronoun or article. */
    static BitSet among(List<Rule> rules, CueTrie cues) {
        Set<String> plain = new HashSet<>();
        for (Rule rule : rules) {
            CueRole role = roleOfLead(rule, cues);
            if (role == CueRole.FILLER || role == CueRole.ARTICLE) {
                plain.add(credits(rule));
            }
        }
        var found = new BitSet();
        for (int number = 0; number < rules.size(); number++) {
            CueRole role = roleOfLead(rules.get(number), cues);
            found.set(number, role != null && role.negates() && plain.contains(credits(rules.get(number))));
        }
        return found;
    }

    /** Null unless one word must come first, and that is a cue. */
    private static @Nullable CueRole roleOfLead(Rule rule, CueTrie cues) {
        CompiledCondition context = rule.context;
        Cue cue = context == null || context.leadTokens() != 1
                ? null
                : cues.cue(cues.edges.child(0, context.firstPattern()));
        return cue == null ? null : cue.role();
    }

    private static String credits(Rule rule) {
        return rule.entry.node + Arrays.toString(rule.slots) + Arrays.toString(rule.weights);
    }
}
