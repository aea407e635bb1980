package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;

/**
 * Works out what a match of one entry adds to each category. A category that lists the entry gets the mean of the
 * weights that it lists. An ancestor that does not gets the mean over its descendants that do.
 */
final class RuleBuilder {
    private static final Comparator<Entry> BY_WEIGHT = Comparator.comparingDouble(Entry::weight);

    private final CategorySlots categories;
    private final Set<String> conflicts;
    private final IntList touched = new IntList();
    private final Mean[] own;
    private final Mean[] inherited;

    /** For each category, the weights of the last rule with a single row in it. Most rules can share them. */
    private final double[][] lastWeights;

    /** A running mean, which stays exact while the values are equal. */
    private static final class Mean {
        double value;
        int count;

        void add(double next) {
            value = count++ == 0 ? next : value + (next - value) / count;
        }
    }

    RuleBuilder(CategorySlots categories, Set<String> conflicts) {
        this.categories = categories;
        this.conflicts = conflicts;
        own = new Mean[categories.size()];
        inherited = new Mean[categories.size()];
        lastWeights = new double[categories.size()][];
        for (int slot = 0; slot < own.length; slot++) {
            own[slot] = new Mean();
            inherited[slot] = new Mean();
        }
    }

    Rule rule(CompiledEntry entry, @Nullable CompiledCondition context, List<Entry> rows) {
        if (rows.size() == 1) {
            int[] lineage = categories.lineage(rows.get(0));
            return new Rule(
                    entry, context, rows, lineage, weights(lineage, rows.get(0).weight()));
        }
        // Rounding depends on the order of a sum, and the order of the dictionary's lines must not matter.
        rows.sort(BY_WEIGHT);
        touched.clear();
        for (Entry row : rows) {
            int slot = categories.lineage(row)[0];
            if (own[slot].count == 0) {
                touched.add(slot);
            } else if (own[slot].value != row.weight()) {
                conflicts.add(String.valueOf(row.text()));
            }
            own[slot].add(row.weight());
        }
        int listed = touched.size();
        for (Entry row : rows) {
            passUp(categories.lineage(row));
        }
        int[] slots = touched.toArray();
        double[] weights = new double[slots.length];
        for (int i = 0; i < slots.length; i++) {
            weights[i] = (i < listed ? own : inherited)[slots[i]].value;
            own[slots[i]].count = 0;
            inherited[slots[i]].count = 0;
        }
        return new Rule(entry, context, rows, slots, weights);
    }

    private double[] weights(int[] lineage, double weight) {
        double[] weights = lastWeights[lineage[0]];
        if (weights == null || weights.length != lineage.length || Double.compare(weights[0], weight) != 0) {
            weights = new double[lineage.length];
            Arrays.fill(weights, weight);
            lastWeights[lineage[0]] = weights;
        }
        return weights;
    }

    /** Hands a category's weight to its ancestors, once however often it lists the entry, up to one that lists it. */
    private void passUp(int[] lineage) {
        if (inherited[lineage[0]].count++ > 0) {
            return;
        }
        for (int i = 1; i < lineage.length && own[lineage[i]].count == 0; i++) {
            if (inherited[lineage[i]].count == 0) {
                touched.add(lineage[i]);
            }
            inherited[lineage[i]].add(own[lineage[0]].value);
        }
    }
}
