package org.lexitally.engine.ops.dictionary.write;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;

/** Finds out whether a format's rule for entries that overlap would change a score. */
final class OverlapChange {
    private OverlapChange() {}

    /** Names two entries of which both count under one rule for overlaps, and only one under the other. */
    static Optional<String> find(Dictionary dictionary, Target target, List<Term> terms, TextRules rules) {
        Overlap own = target == Target.YAML ? Overlap.CATEGORY : Overlap.DICTIONARY;
        Predicate<Term> differs = term -> term.rows().stream().anyMatch(row -> row.overlap() != own);
        if (terms.stream().noneMatch(differs)
                || dictionary.entries().stream().map(Entry::category).distinct().count() == 1) {
            return Optional.empty();
        }
        // Two entries compete across categories only where both have the Overlap "dictionary".
        BiPredicate<Term, Term> changesRule = own == Overlap.DICTIONARY
                ? (one, other) -> differs.test(one) || differs.test(other)
                : (one, other) -> differs.test(one) && differs.test(other);
        return new OverlapFinder(terms, rules)
                .find(changesRule.and(OverlapChange::ruleMatters))
                .map(
                        pair -> describe(pair.get(0)) + " and " + describe(pair.get(1))
                                + " can match the same word. In "
                                + target.title
                                + (own == Overlap.CATEGORY
                                        ? " each counts in its own category, while this dictionary's Overlap lets only one win."
                                        : " only one of them wins, while this dictionary's Overlap lets each count in its own category."));
    }

    /** Whether the rule for overlaps can change a score. It cannot between entries of the same categories, or between the conditions that share a line of a .dic file. */
    private static boolean ruleMatters(Term one, Term other) {
        if (one.equals(other)) {
            // An entry with both kinds of Overlap is two entries, whose weights an ancestor does not average.
            return one.rows().stream().map(Entry::overlap).distinct().count() > 1
                    && one.rows().stream().map(Entry::weight).distinct().count() > 1;
        }
        Condition first = one.first().condition();
        Condition second = other.first().condition();
        if (first == null && second == null) {
            return !one.credits().keySet().equals(other.credits().keySet());
        }
        return !one.pieces().equals(other.pieces()) || DicText.isLead(first) || DicText.isLead(second);
    }

    private static String describe(Term term) {
        Entry row = term.first();
        return "\"" + row.text() + "\" in " + row.category();
    }
}
