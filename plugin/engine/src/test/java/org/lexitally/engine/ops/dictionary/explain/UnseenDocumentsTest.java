package org.lexitally.engine.ops.dictionary.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;

/**
 * The explainer's promise, on real translations with the built-in dictionary. Each sample takes another set of
 * languages. With {@code -Dlexitally.samples=12} it prints the figures of docs/languages.md.
 */
class UnseenDocumentsTest {
    private static final int SAMPLES = Integer.getInteger("lexitally.samples", 1);
    private static final double TOLERANCE = 0.02;
    private static final List<String> LANGUAGES = List.of(
            "en nl pt ro",
            "en de fr",
            "en nl pt ro de fr",
            "en ro",
            "nl de",
            "pt ro fr",
            "en nl de",
            "en pt de fr",
            "en fr",
            "nl pt ro",
            "en ro de",
            "nl pt ro de fr");

    /** The ICCs change by {@code gains} on the documents that the explainer did not get. */
    private record Run(int edits, List<Double> gains) {
        double worst() {
            return gains.stream().reduce(0.0, Math::min);
        }
    }

    /** The fault lowered its category's ICC by {@code harm}. */
    private record Planted(Planter.Kind kind, double harm, boolean listed) {}

    /** The 293 documents of NTREX and WMT24++, and the built-in entries that occur in them. */
    private record Pool(MemoryTable texts, List<String> news, List<String> others, Dictionary dictionary) {
        static Pool of(int sample) {
            List<String> languages =
                    List.of(LANGUAGES.get(sample % LANGUAGES.size()).split(" "));
            MemoryTable news = Parallel.ntrex(languages);
            MemoryTable others = Parallel.wmt24(languages);
            var texts = new MemoryTable(Parallel.COLUMNS);
            Stream.of(news, others).forEach(part -> part.read(row -> texts.add(row.text(0), row.text(1), row.text(2))));
            return new Pool(
                    texts,
                    Parallel.documents(news),
                    Parallel.documents(others),
                    Parallel.fitting(BuiltinDictionary.load(2, languages), texts));
        }
    }

    @Test
    void followingAllEditsHarmsNoCategory() {
        Map<String, List<Run>> runs = new TreeMap<>();
        for (int sample = 0; sample < SAMPLES; sample++) {
            Pool pool = Pool.of(sample);
            Map<String, Set<String>> corpora = new TreeMap<>();
            corpora.put("123 of NTREX", Set.copyOf(pool.news));
            corpora.put("125 of WMT24++", draw(pool.others, 125, sample));
            for (int size : new int[] {30, 60, 125, 200}) {
                corpora.put(size + " of both", draw(Parallel.documents(pool.texts), size, sample));
            }
            corpora.forEach((name, given) ->
                    runs.computeIfAbsent(name, key -> new ArrayList<>()).add(follow(pool, given)));
        }
        runs.forEach(UnseenDocumentsTest::print);
        List<Run> all = runs.values().stream().flatMap(List::stream).toList();
        assertThat(all.stream()
                        .flatMap(run -> run.gains.stream())
                        .mapToDouble(gain -> gain)
                        .sum())
                .isPositive();
        // Unseen documents are a sample too, so no rule can spare every category in every run.
        assertThat(all.stream().filter(run -> run.worst() < -TOLERANCE)).hasSizeLessThanOrEqualTo(all.size() / 20);
    }

    private static Run follow(Pool pool, Set<String> given) {
        MemoryTable seen = Parallel.only(pool.texts, given::contains);
        Explained run = Explained.of(seen, pool.dictionary);
        Dictionary repaired = run.followed(pool.dictionary);
        assertThat(run.warnings()).isEmpty();
        assertThat(gains(seen, pool.dictionary, repaired).values()).allMatch(gain -> gain >= -TOLERANCE);
        MemoryTable unseen = Parallel.only(pool.texts, Predicate.not(given::contains));
        return new Run(
                run.removals().rows().size() + run.additions().rows().size(),
                gains(unseen, pool.dictionary, repaired).values().stream()
                        .filter(gain -> gain != 0)
                        .toList());
    }

    private static Map<String, Double> gains(MemoryTable texts, Dictionary before, Dictionary after) {
        Map<String, Double> gains = Explained.iccs(texts, before, Explained.ALL);
        Map<String, Double> later = Explained.iccs(texts, after, Explained.ALL);
        gains.values().removeIf(icc -> icc.isNaN());
        gains.replaceAll((category, icc) -> later.get(category) - icc);
        return gains;
    }

    private static void print(String corpus, List<Run> runs) {
        var gains = runs.stream()
                .flatMap(run -> run.gains.stream())
                .mapToDouble(gain -> gain)
                .summaryStatistics();
        System.out.printf(
                Locale.ROOT,
                "%s: %d edits, %d changed ICCs, mean %+.3f, worst %+.3f, harm in %d of %d runs%n",
                corpus,
                runs.stream().mapToInt(Run::edits).sum(),
                gains.getCount(),
                gains.getAverage(),
                gains.getMin(),
                runs.stream().filter(run -> run.worst() < -TOLERANCE).count(),
                runs.size());
    }

    @Test
    void nineInTenWrongEntriesThatCostATenthOfTheIccAreListed() {
        List<Planted> planted = new ArrayList<>();
        for (int sample = 0; sample < SAMPLES; sample++) {
            Pool pool = Pool.of(sample);
            for (Set<String> given : List.of(Set.copyOf(pool.news), draw(pool.others, 125, sample))) {
                planted.addAll(plant(Parallel.only(pool.texts, given::contains), pool.dictionary, sample));
            }
        }
        for (Planter.Kind kind : Planter.Kind.values()) {
            System.out.printf(
                    "%s: %s; cost 0.02 to 0.1: %s; cost more: %s%n",
                    kind,
                    listed(planted, fault -> fault.kind == kind),
                    listed(planted, fault -> fault.kind == kind && fault.harm >= 0.02 && fault.harm < 0.1),
                    listed(planted, fault -> fault.kind == kind && fault.harm >= 0.1));
        }
        List<Planted> grave = planted.stream()
                .filter(fault -> !fault.kind.omits() && fault.harm >= 0.1)
                .toList();
        assertThat(grave).hasSizeGreaterThan(5);
        assertThat(grave.stream().filter(fault -> !fault.listed)).hasSizeLessThanOrEqualTo(grave.size() / 10);
    }

    /** Plants nine faults at once, each in a category of its own. */
    private static List<Planted> plant(MemoryTable texts, Dictionary sound, int sample) {
        var planter = new Planter(texts, sound);
        Map<String, Planter.Fault> faults = new TreeMap<>();
        var seeds = new Random(sample);
        for (Planter.Kind kind : Planter.Kind.values()) {
            int wanted = faults.size() + (kind == Planter.Kind.STRAY || kind == Planter.Kind.STEM ? 3 : 1);
            while (faults.size() < wanted) {
                Planter.Fault fault = planter.plant(kind, seeds.nextLong());
                faults.putIfAbsent(fault.category(), fault);
            }
        }
        Dictionary faulty = sound;
        for (Planter.Fault fault : faults.values()) {
            faulty = fault.in(faulty);
        }
        Map<String, Double> gains = gains(texts, sound, faulty);
        Explained run = Explained.of(texts, faulty);
        assertThat(gains(texts, faulty, run.followed(faulty)).values()).allMatch(gain -> gain >= -TOLERANCE);
        return faults.values().stream()
                .map(fault -> new Planted(fault.kind(), -gains.get(fault.category()), fault.isListedIn(run)))
                .toList();
    }

    private static String listed(List<Planted> planted, Predicate<Planted> which) {
        List<Planted> some = planted.stream().filter(which).toList();
        return some.stream().filter(Planted::listed).count() + " of " + some.size();
    }

    private static Set<String> draw(List<String> documents, int size, int sample) {
        List<String> shuffled = new ArrayList<>(documents);
        Collections.shuffle(shuffled, new Random(1000L * size + sample));
        return Set.copyOf(shuffled.subList(0, size));
    }
}
