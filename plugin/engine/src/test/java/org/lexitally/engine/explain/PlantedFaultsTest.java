package org.lexitally.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Row;

/** Whether the explainer finds faults planted in the built-in dictionary, and keeps quiet without them. */
class PlantedFaultsTest {
    private static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");
    /** The explainer's bars were set on lower seeds. */
    private static final int FIRST_SEED = 2000;
    /** A planted fault can leave the ICC as it was, or raise it. It does harm if the ICC falls by this much. */
    private static final double HARM = 0.02;

    private static final int UNLISTED = Integer.MAX_VALUE;

    private record Outcome(Planter.Kind kind, boolean harmful, int place) {}

    @Test
    void nineInTenHarmfulFaultsAreInTheTopThree() {
        assertNineInTen(plant(LANGUAGES, 4));
    }

    private static void assertNineInTen(List<Outcome> outcomes) {
        List<Outcome> harmful = outcomes.stream().filter(Outcome::harmful).toList();
        assertThat(harmful).hasSizeGreaterThan(10);
        assertThat(found(harmful)).isGreaterThanOrEqualTo((long) Math.ceil(0.9 * harmful.size()));
    }

    /** The figures of the manual. */
    @Test
    @EnabledIfSystemProperty(named = "lexitally.faults", matches = "\\d+")
    void soAreTheyInTheFullStudy() {
        List<Outcome> together = new ArrayList<>();
        for (List<String> languages : List.of(LANGUAGES, List.of("en", "de", "fr"))) {
            List<Outcome> outcomes = plant(languages, Integer.getInteger("lexitally.faults"));
            for (Planter.Kind kind : Planter.Kind.values()) {
                List<Outcome> all = outcomes.stream()
                        .filter(outcome -> outcome.kind == kind)
                        .toList();
                List<Outcome> harmful = all.stream().filter(Outcome::harmful).toList();
                System.out.printf(
                        "%s %s: %d of %d, harmful %d of %d, listed at all %d%n",
                        languages,
                        kind,
                        found(all),
                        all.size(),
                        found(harmful),
                        harmful.size(),
                        all.stream().filter(outcome -> outcome.place < UNLISTED).count());
            }
            together.addAll(outcomes);
        }
        assertNineInTen(together);
    }

    @Test
    void withNoFaultPlantedFewCategoriesAndLanguagesHaveAFinding() {
        MemoryTable texts = Parallel.ntrex(LANGUAGES);
        Explainer.Result result =
                Explained.of(texts, BuiltinDictionary.load(2, LANGUAGES)).result();
        assertThat(edits(result)
                        .map(row -> Explained.text(row, "Variable") + Explained.text(row, "Language"))
                        .distinct())
                .hasSizeLessThan(result.categories().rows().size() * LANGUAGES.size() / 10);
    }

    private static long found(List<Outcome> outcomes) {
        return outcomes.stream().filter(outcome -> outcome.place <= 3).count();
    }

    private static Stream<Row> edits(Explainer.Result result) {
        return Stream.concat(result.removals().rows().stream(), result.additions().rows().stream());
    }

    private static List<Outcome> plant(List<String> languages, int seeds) {
        MemoryTable texts = Parallel.ntrex(languages);
        Dictionary sound = Parallel.fitting(BuiltinDictionary.load(2, languages), texts);
        var planter = new Planter(texts, sound);
        Map<String, Double> iccs = new HashMap<>();
        List<Outcome> outcomes = new ArrayList<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
            for (Planter.Kind kind : Planter.Kind.values()) {
                Planter.Fault fault = planter.plant(kind, seed);
                Scorer.Options options = Parallel.scoring(Profile.STANDARD, Selection.of(List.of(fault.category())));
                Explainer.Result result = Explained.of(
                                texts, DictionaryTable.of(fault.dictionary()), Explained.defaults(options))
                        .result();
                double before =
                        iccs.computeIfAbsent(fault.category(), name -> Explained.icc(texts, sound, options, name));
                outcomes.add(new Outcome(
                        kind, before - result.categories().rows().get(0).number(1) >= HARM, place(fault, result)));
            }
        }
        return outcomes;
    }

    /** The fault's place by gain among the category's removals and additions in all languages together, from 1. */
    private static int place(Planter.Fault fault, Explainer.Result result) {
        boolean omitted = fault.kind() == Planter.Kind.OMITTED || fault.kind() == Planter.Kind.HALF_OMITTED;
        List<Row> sorted = edits(result)
                .sorted(Comparator.comparingDouble(row -> -Explained.number(row, "Gain")))
                .toList();
        return (omitted ? result.additions() : result.removals())
                .rows().stream()
                        .filter(row -> fault.culprits().contains(Explained.text(row, "Entry"))
                                && fault.language().equals(Explained.text(row, "Language")))
                        .mapToInt(row -> sorted.indexOf(row) + 1)
                        .min()
                        .orElse(UNLISTED);
    }
}
