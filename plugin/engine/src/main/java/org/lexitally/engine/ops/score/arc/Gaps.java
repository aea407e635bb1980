package org.lexitally.engine.ops.score.arc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.match.UsualCategory;
import org.lexitally.engine.text.Language;

/** Words and counts what the arcs lack, for the rows' notes and the warnings. */
final class Gaps {
    /** A dictionary for these languages is complete without a category of articles. */
    private static final Set<String> WITHOUT_ARTICLES =
            Set.of("be bs cs et fi hi hr id ja ko lt lv pl ru sk sl sr th tr uk zh".split(" "));

    private final List<CurveCategories> curves;
    private final int leastWords;

    /** For each language of the measured texts, the curves' categories that only other languages have. */
    private final Map<String, List<String>> lacking = new TreeMap<>();

    private final Set<String> languagesWithoutCurve = new TreeSet<>();
    private final long[] flatByCurve = new long[Curve.values().length];
    private long flat;
    private long withoutCurve;
    private long withoutText;
    private long tooShort;

    Gaps(List<CurveCategories> curves, int leastWords) {
        this.curves = curves;
        this.leastWords = leastWords;
    }

    /** Counts what this text lacks, and returns its note. */
    @Nullable
    String add(Arc arc, String language) {
        withoutText += arc.status == Arc.Status.NO_TEXT ? 1 : 0;
        tooShort += arc.status == Arc.Status.TOO_SHORT ? 1 : 0;
        return switch (arc.status) {
            case NO_TEXT -> "No text.";
            case NO_DICTIONARY -> "No dictionary for its language.";
            case TOO_SHORT -> "Too few words.";
            case MEASURED -> addMeasured(arc, language);
        };
    }

    private @Nullable String addMeasured(Arc arc, String language) {
        lacking.putIfAbsent(language, arc.lacking);
        List<String> notes = new ArrayList<>();
        boolean lacksCurve = false;
        for (CurveCategories categories : curves) {
            Curve curve = categories.curve;
            if (arc.isFlat(curve)) {
                flatByCurve[curve.index]++;
                notes.add(curve.label + " is flat.");
            }
            lacksCurve |= !arc.isCounted(curve) && !categories.names().isEmpty();
        }
        flat += notes.isEmpty() ? 0 : 1;
        if (lacksCurve) {
            withoutCurve++;
            languagesWithoutCurve.add(language);
        }
        if (!arc.lacking.isEmpty()) {
            notes.add("Its language lacks " + String.join(", ", arc.lacking) + ".");
        }
        return TableLayout.note(notes);
    }

    /** A sentence for each language that lacks some of the categories. */
    List<String> ofLanguages() {
        return lacking.entrySet().stream()
                .filter(language -> !language.getValue().isEmpty())
                .map(language -> "Texts in \"" + language.getKey() + "\" were measured without "
                        + String.join(", ", language.getValue()) + ", which the dictionary lacks in that language.")
                .toList();
    }

    void report(Consumer<String> warnings) {
        curves.forEach(categories -> reportAbsent(categories, warnings));
        if (withoutText > 0) {
            warnings.accept(Counted.of(withoutText, "row has", "rows have") + " no text, so all scores are missing.");
        }
        if (tooShort > 0) {
            warnings.accept(Counted.of(tooShort, "text is", "texts are") + " too short for five parts and the minimum"
                    + " of " + Counted.of(leastWords, "word") + ", so the curves and Narrativity are missing.");
        }
        if (withoutCurve > 0) {
            warnings.accept(Counted.of(withoutCurve, "text has", "texts have") + " a language ("
                    + Suggestion.list(languagesWithoutCurve) + ") with none of some curve's categories, so that curve"
                    + " and Narrativity are missing.");
        }
        if (flat > 0) {
            List<String> counts = new ArrayList<>();
            for (Curve curve : Curve.values()) {
                if (flatByCurve[curve.index] > 0) {
                    counts.add(String.format(Locale.ROOT, "%s in %,d", curve.label, flatByCurve[curve.index]));
                }
            }
            warnings.accept(Counted.of(flat, "text has", "texts have") + " a flat curve, with the same rate in all"
                    + " five parts (" + String.join(", ", counts) + "), so that curve and Narrativity are missing.");
        }
    }

    /** A category that no language has may only go by another name, which the user has to know. */
    private void reportAbsent(CurveCategories categories, Consumer<String> warnings) {
        boolean isEmpty = categories.names().isEmpty();
        List<String> absent = categories.absent.stream()
                .filter(kind -> isEmpty || kind != UsualCategory.ARTICLES || expectsArticles())
                .map(UsualCategory::label)
                .toList();
        if (!absent.isEmpty()) {
            String curve = categories.curve.label;
            warnings.accept("The dictionary has no category with a usual name for " + String.join(", ", absent)
                    + ", so " + curve + (isEmpty ? " and Narrativity are missing" : " counts only the others")
                    + ". If it has other names, pick the categories of " + curve + ".");
        }
    }

    private boolean expectsArticles() {
        return lacking.keySet().stream()
                .map(label -> Language.parse(label).map(Language::code).orElse(""))
                .anyMatch(code -> !WITHOUT_ARTICLES.contains(code));
    }
}
