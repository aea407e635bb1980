package org.lexitally.engine.ops.compare.equivalence;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;

/** Finds the categories that a language lacks and the documents that lack a score, and says who is the cause. */
final class MissingScores {
    private final List<String> languages;
    private final int documents;

    /** For each language, the documents that lack one of the usable categories there. */
    private final List<BitSet> gaps;

    private final Set<String> lackedCategories = new LinkedHashSet<>();
    private final Set<String> lackingLanguages = new LinkedHashSet<>();

    /** The numbers of missing values of the usable categories, by name. */
    private final Map<String, Integer> missingValues = new LinkedHashMap<>();

    /** Marks each category that a language lacks as unusable. */
    MissingScores(Ratings ratings, CategoryRoles roles) {
        languages = ratings.pairing.raters.names();
        documents = ratings.pairing.targets();
        gaps = Stream.generate(BitSet::new).limit(languages.size()).toList();
        for (int variable : roles.classified()) {
            String name = roles.variables.names().get(variable);
            List<RaterValues> raters = ratings.byRater(ratings.byRow(variable));
            List<String> absent = RaterValues.absent(raters);
            if (absent.isEmpty()) {
                missingValues.put(name, addGaps(raters));
            } else {
                roles.markUnusable(variable);
                lackedCategories.add(name);
                lackingLanguages.addAll(absent);
            }
        }
    }

    /** Returns the number of missing values. */
    private int addGaps(List<RaterValues> raters) {
        int count = 0;
        for (int language = 0; language < raters.size(); language++) {
            double[] values = raters.get(language).values();
            for (int document = 0; document < documents; document++) {
                if (Double.isNaN(values[document])) {
                    gaps.get(language).set(document);
                    count++;
                }
            }
        }
        return count;
    }

    /** The documents that have every usable score in every language. Too few are refused. */
    BitSet complete(Consumer<String> warnings) {
        if (missingValues.isEmpty()) {
            throw new InputException("No category has scores in every language: they are missing for "
                    + Suggestion.list(lackingLanguages) + ". Use a dictionary that has the same categories in all"
                    + " languages, or remove the rows of a language that it lacks.");
        }
        if (!lackedCategories.isEmpty()) {
            warnings.accept("The test leaves out " + Counted.listed("variable", lackedCategories)
                    + " with no scores in one of the languages (" + Suggestion.list(lackingLanguages) + ").");
        }
        var complete = new BitSet();
        complete.set(0, documents);
        gaps.forEach(complete::andNot);
        int count = complete.cardinality();
        if (count < DocumentSplit.FEWEST_DOCUMENTS) {
            throw new InputException("The test needs at least " + DocumentSplit.FEWEST_DOCUMENTS
                    + " documents with scores in every language, and the table has " + count + "."
                    + (count == documents
                            ? " Add documents, or check that the target column names them."
                            : cause() + " Remove the rows or the column that cause this."));
        }
        if (count < documents) {
            warnings.accept("The test leaves out " + Counted.of(documents - count, "document")
                    + " with a missing translation or score." + cause());
        }
        return complete;
    }

    /** Names the language with the most gaps, and the category with the most unless all have as many. */
    private String cause() {
        BitSet most = Collections.max(gaps, Comparator.comparingInt(BitSet::cardinality));
        Map.Entry<String, Integer> category = Collections.max(missingValues.entrySet(), Map.Entry.comparingByValue());
        boolean standsOut = category.getValue() > Collections.min(missingValues.values());
        return " The language with the most gaps is \"" + languages.get(gaps.indexOf(most)) + "\" ("
                + Counted.of(most.cardinality(), "document") + ")"
                + (standsOut ? ", and the category with the most is \"" + category.getKey() + "\"." : ".");
    }
}
