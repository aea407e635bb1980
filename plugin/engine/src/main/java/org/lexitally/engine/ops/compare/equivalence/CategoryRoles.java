package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.GrammarNames;
import org.lexitally.engine.internal.ratings.Hierarchy;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.internal.text.Folding;

/** Which variables the test is about, and which of them the classifiers get. A variable is given by its index. */
final class CategoryRoles {
    /** The number of categories multiplies the time of the classifiers with an RBF kernel. */
    static final int MOST_CATEGORIES = 500;

    /** What the classifiers do with a variable. */
    enum Role {
        /** It is in every scenario. */
        CONTENT,
        /** It is in the scenarios with all categories. */
        GRAMMAR,
        /** One such as WC that the user picked. It is in the scenarios with all categories. */
        DESCRIPTOR,
        /** It is in none, since it repeats its subcategories. */
        PARENT,
        /** It is in none, since a language lacks it or it never varies among the training documents. */
        UNUSABLE;

        boolean isClassified() {
            return this != PARENT && this != UNUSABLE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    final Variables variables;
    private final boolean picked;
    private final Set<String> grammarNames = new HashSet<>();
    private final NavigableMap<Integer, Role> roles = new TreeMap<>();
    private boolean knowsParents;

    /** Checks all that the columns alone can show. */
    CategoryRoles(Columns input, LongForm form, Settings settings, Consumer<String> warnings) {
        variables = Variables.choose(input, settings.get(VARIABLES), form.roles());
        picked = !settings.get(VARIABLES).isEmpty();
        if (IntStream.range(0, variables.size()).noneMatch(this::isTested)) {
            throw new InputException(
                    "The table has descriptors such as WC, but no categories. Score the texts with a dictionary, or"
                            + " pick the variables.",
                    VARIABLES);
        }
        List<String> named = settings.get(Equivalence.GRAMMAR);
        for (String name : named) {
            int column = variables.scores.require(name, named, Equivalence.GRAMMAR, warnings);
            grammarNames.add(Folding.caseless(variables
                    .scores
                    .info(column)
                    .map(ScoreInfo::name)
                    .orElse(input.get(column).name())));
        }
    }

    private boolean isTested(int variable) {
        return picked || !variables.isDescriptor(variable);
    }

    /** Gives each category among these variables its role. Picked variables are taken as they are, parents too. */
    void assign(int[] candidates, @Nullable Dictionary dictionary) {
        var hierarchy = new Hierarchy(variables, dictionary);
        knowsParents = picked || dictionary != null || variables.scores.areMarked();
        for (int variable : IntStream.of(candidates).filter(this::isTested).toArray()) {
            Role role;
            if (variables.isDescriptor(variable)) {
                role = Role.DESCRIPTOR;
            } else if (!picked && hierarchy.isParent(variable)) {
                role = Role.PARENT;
            } else {
                role = isGrammar(variable, hierarchy) ? Role.GRAMMAR : Role.CONTENT;
            }
            roles.put(variable, role);
        }
        if (classified().size() > MOST_CATEGORIES) {
            throw new InputException(
                    "The table has " + Counted.of(classified().size(), "category", "categories") + ", and the limit is "
                            + MOST_CATEGORIES + ". Pick those that your study uses.",
                    VARIABLES);
        }
    }

    private boolean isGrammar(int variable, Hierarchy hierarchy) {
        return Stream.concat(Stream.of(variables.info(variable).name()), hierarchy.lineage(variable).stream())
                .flatMap(name -> Stream.of(name, Category.parse(name).name()))
                .map(Folding::caseless)
                .anyMatch(grammarNames.isEmpty() ? GrammarNames::has : grammarNames::contains);
    }

    void markUnusable(int variable) {
        roles.put(variable, Role.UNUSABLE);
    }

    /** Every variable that the test is about, in the table's order. */
    List<Integer> tested() {
        return List.copyOf(roles.keySet());
    }

    /** Those of the scenarios with all categories. */
    List<Integer> classified() {
        return tested().stream().filter(variable -> of(variable).isClassified()).toList();
    }

    List<Integer> with(Role role) {
        return tested().stream().filter(variable -> of(variable) == role).toList();
    }

    Role of(int variable) {
        return Objects.requireNonNull(roles.get(variable));
    }

    List<String> names(List<Integer> some) {
        return some.stream().map(variables.names()::get).toList();
    }

    /** Says which categories the classifiers got. */
    String summary() {
        List<String> grammar = names(with(Role.GRAMMAR));
        List<String> unusable = names(with(Role.UNUSABLE));
        return "The classifiers use " + Counted.of(classified().size(), "category", "categories") + ". "
                + (grammar.isEmpty()
                        ? "None is known to be grammar."
                        : "The content scenarios leave out " + grammar.size() + " as grammar or informal language: "
                                + Suggestion.list(grammar) + ".")
                + (unusable.isEmpty()
                        ? ""
                        : " Missing in a language, or the same in all training documents: " + Suggestion.list(unusable)
                                + ".")
                + (knowsParents ? "" : " Without the dictionary, parent categories count beside their subcategories.");
    }
}
