package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;

/**
 * Ranks the words of one corpus for each category, by a sum of points. The weights were chosen on the GoEmotions
 * comments and on tweets, and docs/building-a-dictionary.md lists them.
 */
final class Ranker {
    /** Points for each standard deviation of likeness in use. */
    private static final double NEIGHBOURS = 0.6;

    private static final double LATENT = 0.5;
    private static final double OWN_VECTORS = 2;

    /** Points for a cosine of 1 in spelling. */
    private static final double SPELLING = 30;

    private static final double FORM = 20;
    private static final double PART = 3;
    private static final double STOP_WORD = -9;
    private static final double RIVAL_FORM = -4;
    private static final double REJECTED_FORM = -10;

    /** The share of a rival's lead in use, and of the likeness to the rejected words, that is taken off. */
    private static final double RIVAL = 0.4;

    private static final double REJECTED = 0.3;

    /** Chance misleads about the rarest words, and the commonest are like everything. */
    private static final double PER_RARITY = -6;

    private static final double PER_LOG_COUNT = -0.75;

    /** A similarity is the logistic function of the points over this. */
    private static final double SCALE = 8;

    private final Corpus corpus;
    private final Families families;
    private final List<Seeds> categories;
    private final Usage neighbours;
    private final Usage latent;
    private final @Nullable Usage own;
    private final Vectors spelling;

    /** Each category's points for the use of each family. */
    private final float[][] uses;

    /** For each family, the category that it has the most such points for. */
    private final int[] leaders;

    private record Scored(Word word, double points) {}

    Ranker(Corpus corpus, Families families, List<Seeds> categories, @Nullable Vectors ownVectors, Progress progress) {
        this.corpus = corpus;
        this.families = families;
        this.categories = categories;
        var contexts = new Contexts(corpus, families);
        neighbours = new Usage(contexts.neighbours(), families, 0);
        latent = new Usage(contexts.latent(neighbours.vectors, contexts.topics(), progress), families, 2);
        own = ownVectors == null ? null : new Usage(ownVectors, families, 0);
        spelling = Spelling.vectors(families);
        uses = categories.stream().map(seeds -> use(seeds.words)).toArray(float[][]::new);
        leaders = new int[families.size()];
        for (int category = 0; category < uses.length; category++) {
            for (int family = 0; family < leaders.length; family++) {
                if (uses[category][family] > uses[leaders[family]][family]) {
                    leaders[family] = category;
                }
            }
        }
    }

    private float[] use(Set<Word> words) {
        float[] points = new float[families.size()];
        int[] seeds = Seeds.families(words, families);
        if (seeds.length > 0) {
            add(points, NEIGHBOURS, neighbours.likeness(seeds));
            add(points, LATENT, latent.likeness(seeds));
            if (own != null) {
                add(points, OWN_VECTORS, own.likeness(seeds));
            }
        }
        return points;
    }

    private static void add(float[] points, double weight, double[] values) {
        for (int i = 0; i < points.length; i++) {
            points[i] += (float) (weight * values[i]);
        }
    }

    /** The words that are seeds of a rival of this category. */
    Set<Word> rivalWords(Seeds seeds) {
        Set<Word> words = new HashSet<>();
        categories.stream().filter(seeds::isRivalOf).forEach(rival -> words.addAll(rival.words));
        words.removeAll(seeds.words);
        return words;
    }

    /** The best words for the category with this index, from the best down. */
    List<Candidate> rank(int category, int most, int leastCount) {
        return new Ranking(category).best(most, leastCount);
    }

    /** The evidence for one category. */
    private final class Ranking {
        private final Seeds seeds;
        private final float[] use;
        private final int[] seedFamilies;
        private final double[] spelt;
        private final double[] against;

        /** The seeds as parts of other words, each with how it is written. */
        private final Map<String, String> parts = new HashMap<>();

        Ranking(int category) {
            seeds = categories.get(category);
            use = uses[category];
            seedFamilies = Seeds.families(seeds.words, families);
            spelt = spelling.cosines(seedFamilies, any -> 1);
            against = against();
            for (int family : seedFamilies) {
                for (Word word : families.get(family).words()) {
                    if (!families.isStopWord(word.number)
                            && (seeds.words.contains(word)
                                    || word.folded.equals(families.get(family).stem()))) {
                        parts.put(word.folded, word.written);
                    }
                }
            }
        }

        /** The points that each family loses to other categories and to the rejected words. */
        private double[] against() {
            double[] points = new double[families.size()];
            int[] rivals = IntStream.range(0, categories.size())
                    .filter(other -> seeds.isRivalOf(categories.get(other)))
                    .toArray();
            float[] rejected = use(seeds.rejected);
            for (int family = 0; family < points.length; family++) {
                float best = use[family];
                if (Arrays.binarySearch(rivals, leaders[family]) >= 0) {
                    best = uses[leaders[family]][family];
                } else {
                    for (int rival : rivals) {
                        best = Math.max(best, uses[rival][family]);
                    }
                }
                points[family] = -RIVAL * (best - use[family]) - REJECTED * Math.max(0, rejected[family]);
            }
            IntStream.of(Seeds.families(rivalWords(seeds), families)).forEach(family -> points[family] += RIVAL_FORM);
            IntStream.of(Seeds.families(seeds.rejected, families)).forEach(family -> points[family] += REJECTED_FORM);
            return points;
        }

        List<Candidate> best(int most, int leastCount) {
            List<Scored> scored = new ArrayList<>();
            for (int family = 0; family < families.size(); family++) {
                Cancel.check();
                for (Word word : families.get(family).words()) {
                    if (word.isWord
                            && word.count >= leastCount
                            && !seeds.words.contains(word)
                            && !seeds.rejected.contains(word)) {
                        score(word, family).ifPresent(scored::add);
                    }
                }
            }
            // The sort is stable, so the commoner of two forms comes first.
            scored.sort(Comparator.comparingDouble(one -> -one.points));
            return scored.stream()
                    .flatMap(one -> corpus.entry(one.word).map(entry -> candidate(entry, one)).stream())
                    .filter(candidate -> !seeds.judged.contains(corpus.key(candidate.entry())))
                    .limit(most)
                    .toList();
        }

        private boolean isForm(int family) {
            return Arrays.binarySearch(seedFamilies, family) >= 0;
        }

        /** It is empty where nothing speaks for the word. */
        private Optional<Scored> score(Word word, int family) {
            double kinship = isForm(family)
                    ? FORM
                    : Spelling.part(word.folded, parts.keySet(), corpus).isPresent() ? PART : 0;
            if (kinship == 0 && use[family] <= 0) {
                return Optional.empty();
            }
            int count = families.get(family).count();
            return Optional.of(new Scored(
                    word,
                    kinship
                            + use[family]
                            + SPELLING * spelt[family]
                            + against[family]
                            + (families.isStopWord(word.number) ? STOP_WORD : 0)
                            + PER_RARITY / count
                            + PER_LOG_COUNT * StrictMath.log(count)));
        }

        private Candidate candidate(String entry, Scored scored) {
            double similarity = 1 / (1 + StrictMath.exp(-scored.points / SCALE));
            return new Candidate(entry, scored.word, similarity, scored.word.count, null, reason(scored.word));
        }

        private String reason(Word word) {
            int family = families.of(word.number);
            if (isForm(family)) {
                return "a form of " + name(family);
            }
            Optional<String> part = Spelling.part(word.folded, parts.keySet(), corpus);
            if (part.isPresent()) {
                return "contains " + parts.get(part.get());
            }
            if (SPELLING * spelt[family] > use[family]) {
                return "spelt like " + name(spelling.nearest(family, seedFamilies));
            }
            Usage usage = own != null && own.vectors.get(family).columns().length > 0 ? own : latent;
            return "used like " + name(usage.vectors.nearest(family, seedFamilies));
        }

        /** The commonest seed of a family. */
        private String name(int family) {
            return families.get(family).words().stream()
                    .filter(seeds.words::contains)
                    .findFirst()
                    .orElseThrow()
                    .written;
        }
    }
}
