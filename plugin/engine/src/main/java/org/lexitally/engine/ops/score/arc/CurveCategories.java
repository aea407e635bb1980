package org.lexitally.engine.ops.score.arc;

import static org.lexitally.engine.internal.match.UsualCategory.ADVERBS;
import static org.lexitally.engine.internal.match.UsualCategory.ARTICLES;
import static org.lexitally.engine.internal.match.UsualCategory.AUXILIARIES;
import static org.lexitally.engine.internal.match.UsualCategory.COGNITION;
import static org.lexitally.engine.internal.match.UsualCategory.COGNITIVE_PROCESSES;
import static org.lexitally.engine.internal.match.UsualCategory.CONJUNCTIONS;
import static org.lexitally.engine.internal.match.UsualCategory.IMPERSONAL;
import static org.lexitally.engine.internal.match.UsualCategory.NEGATIONS;
import static org.lexitally.engine.internal.match.UsualCategory.PERSONAL;
import static org.lexitally.engine.internal.match.UsualCategory.PREPOSITIONS;
import static org.lexitally.engine.internal.match.UsualCategory.PRONOUNS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Scorer.CategoryColumn;
import org.lexitally.engine.internal.match.UsualCategory;

/** The categories whose words one curve counts: those that the user picked, or else the usual ones. */
final class CurveCategories {
    final Curve curve;

    /** The usual categories that the dictionary has in no language. */
    final List<UsualCategory> absent = new ArrayList<>();

    private final List<CategoryColumn> categories;
    private final BitSet columns = new BitSet();

    private CurveCategories(Curve curve, Settings settings, Map<UsualCategory, List<String>> usual, Scorer scorer) {
        this.curve = curve;
        Setting<List<String>> setting = setting(curve);
        List<String> names = new ArrayList<>(settings.get(setting));
        if (names.isEmpty()) {
            for (UsualCategory kind : usualKinds(curve, usual)) {
                if (!names.addAll(usual.getOrDefault(kind, List.of()))) {
                    absent.add(kind);
                }
            }
        }
        categories = names.stream()
                .flatMap(name -> scorer.columnsOf(name, setting).stream())
                .distinct()
                .toList();
        categories.forEach(category -> columns.set(category.column()));
    }

    /** For each curve, in their order. The scorer must have a column for every category. */
    static List<CurveCategories> of(Settings settings, Dictionary dictionary, Scorer scorer) {
        Map<UsualCategory, List<String>> usual = UsualCategory.in(dictionary);
        List<CurveCategories> all = Stream.of(Curve.values())
                .map(curve -> new CurveCategories(curve, settings, usual, scorer))
                .toList();
        if (all.stream().allMatch(curve -> curve.categories.isEmpty())) {
            throw new InputException(
                    "The dictionary has no category under a usual name, such as \"article\", \"pronoun\" or"
                            + " \"cogproc\". Pick the categories of each curve, or use the built-in dictionary.",
                    NarrativeArc.STAGING);
        }
        return all;
    }

    private static Setting<List<String>> setting(Curve curve) {
        return switch (curve) {
            case STAGING -> NarrativeArc.STAGING;
            case PROGRESSION -> NarrativeArc.PROGRESSION;
            case TENSION -> NarrativeArc.TENSION;
        };
    }

    /** LIWC-22 has both cognitive processes and, above them, a wider cognition. The built-in dictionary has only that name. */
    private static List<UsualCategory> usualKinds(Curve curve, Map<UsualCategory, List<String>> found) {
        return switch (curve) {
            case STAGING -> List.of(ARTICLES, PREPOSITIONS);
            case PROGRESSION ->
                Stream.concat(
                                found.containsKey(PRONOUNS) ? Stream.of(PRONOUNS) : Stream.of(PERSONAL, IMPERSONAL),
                                Stream.of(AUXILIARIES, NEGATIONS, CONJUNCTIONS, ADVERBS))
                        .toList();
            case TENSION ->
                List.of(
                        found.containsKey(COGNITION) && !found.containsKey(COGNITIVE_PROCESSES)
                                ? COGNITION
                                : COGNITIVE_PROCESSES);
        };
    }

    /** Whether the category of this column of the scorer is one of them. */
    boolean has(int column) {
        return columns.get(column);
    }

    List<String> names() {
        return categories.stream().map(CategoryColumn::name).toList();
    }

    /** Those that a text's language lacks, which are NaN among the text's scores. */
    List<String> lacking(double[] scores) {
        return categories.stream()
                .filter(category -> Double.isNaN(scores[category.column()]))
                .map(CategoryColumn::name)
                .toList();
    }

    /** Whether the language of the text with these scores has any of them. */
    boolean canCount(double[] scores) {
        return categories.stream().anyMatch(category -> !Double.isNaN(scores[category.column()]));
    }
}
