package org.lexitally.engine.ops.dictionary.expand;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.internal.math.Buckets;
import org.lexitally.engine.internal.math.SingularVectors;
import org.lexitally.engine.internal.math.SparseVector;

/**
 * Describes each family by the company that it keeps. Its neighbours are the two tokens on each side, by their place,
 * and tell what kind of word it is. Its topics are the ten content words on each side, and tell what it is about.
 *
 * <p>A context that a family has n times weighs n / (n + 2) times their positive pointwise mutual information, in which
 * the context's count is raised to the power 0.75 (Levy, Goldberg and Dagan 2015).
 */
final class Contexts {
    private static final int SIDE = 2;
    private static final int TOPIC_SIDE = 10;

    /** The search for content words gives up after so many tokens. */
    private static final int FARTHEST = 50;

    /** Only the commonest tokens are neighbours, and only the commonest families are topics. */
    private static final int MOST_NEIGHBOURS = 3_000;

    private static final int MOST_TOPICS = 8_000;

    /** A family keeps about so many of its strongest neighbours, and as many topics. */
    private static final int MOST_KEPT = 1_000;

    private static final int DIMENSIONS = 100;

    /** The latent space is fitted to so many of the commonest families. */
    private static final int MOST_FITTED = 15_000;

    private static final int STOP = -2;

    private final Corpus corpus;
    private final Families families;

    /** The places of family f in the corpus are those from {@code places[starts[f]]} up to the next family's. */
    private final int[] starts;

    private final int[] places;

    @FunctionalInterface
    private interface Window {
        /** Gives each context of the token at this place. */
        void scan(int place, IntConsumer contexts);
    }

    Contexts(Corpus corpus, Families families) {
        this.corpus = corpus;
        this.families = families;
        var byFamily = Buckets.of(corpus.length(), families.size(), this::familyAt);
        starts = byFamily.starts();
        places = byFamily.items();
    }

    private int familyAt(int place) {
        return corpus.at(place) == Corpus.BREAK ? Families.NONE : families.of(corpus.at(place));
    }

    Vectors neighbours() {
        List<Word> common = corpus.words.stream()
                .filter(word -> word.count > 0)
                .sorted(Comparator.<Word>comparingInt(word -> -word.count).thenComparing(word -> word.folded))
                .limit(MOST_NEIGHBOURS)
                .toList();
        int[] rank = new int[corpus.words.size()];
        Arrays.fill(rank, -1);
        IntStream.range(0, common.size()).forEach(i -> rank[common.get(i).number] = i);
        double[] counts = new double[2 * SIDE * common.size()];
        Arrays.setAll(counts, context -> common.get(context / (2 * SIDE)).count);
        return weigh(counts, (place, contexts) -> {
            for (int step = -1; step <= 1; step += 2) {
                for (int far = 1; far <= SIDE && corpus.at(place + step * far) != Corpus.BREAK; far++) {
                    int neighbour = rank[corpus.at(place + step * far)];
                    if (neighbour >= 0) {
                        contexts.accept(2 * SIDE * neighbour + (step < 0 ? 0 : SIDE) + far - 1);
                    }
                }
            }
        });
    }

    Vectors topics() {
        double[] counts = new double[Math.min(families.size(), MOST_TOPICS)];
        int[] topics = new int[corpus.words.size()];
        for (Word word : corpus.words) {
            int family = families.of(word.number);
            boolean content = !families.isStopWord(word.number) && (word.isWord || !word.seedOf.isEmpty());
            topics[word.number] = !content ? STOP : family < counts.length ? family : Families.NONE;
            if (topics[word.number] >= 0) {
                counts[family] += word.count;
            }
        }
        return weigh(counts, (place, contexts) -> {
            int own = topics[corpus.at(place)];
            for (int step = -1; step <= 1 && own != STOP; step += 2) {
                int seen = 0;
                for (int far = 1; far <= FARTHEST && seen < TOPIC_SIDE; far++) {
                    int word = corpus.at(place + step * far);
                    if (word == Corpus.BREAK) {
                        break;
                    }
                    seen += topics[word] == STOP ? 0 : 1;
                    if (topics[word] >= 0 && topics[word] != own) {
                        contexts.accept(topics[word]);
                    }
                }
            }
        });
    }

    /** @param counts how often each context's word occurs in the corpus */
    private Vectors weigh(double[] counts, Window window) {
        double[] smoothed =
                Arrays.stream(counts).map(count -> StrictMath.pow(count, 0.75)).toArray();
        double all = Arrays.stream(smoothed).sum();
        int[] together = new int[counts.length];
        var rows = new SparseVector[families.size()];
        for (int family = 0; family < rows.length; family++) {
            IntStream.Builder seen = IntStream.builder();
            IntConsumer count = context -> {
                if (together[context]++ == 0) {
                    seen.add(context);
                }
            };
            for (int i = starts[family]; i < starts[family + 1]; i++) {
                Cancel.check();
                window.scan(places[i], count);
            }
            int[] contexts = seen.build().sorted().toArray();
            double total = IntStream.of(contexts).mapToDouble(c -> together[c]).sum();
            double[] weights = new double[contexts.length];
            for (int i = 0; i < contexts.length; i++) {
                int n = together[contexts[i]];
                weights[i] = n / (n + 2.0) * StrictMath.log(n / total / (smoothed[contexts[i]] / all));
                together[contexts[i]] = 0;
            }
            rows[family] = strongest(contexts, weights);
        }
        return new Vectors(rows, counts.length);
    }

    private static SparseVector strongest(int[] contexts, double[] weights) {
        double least = weights.length <= MOST_KEPT
                ? 0
                : DoubleStream.of(weights).sorted().toArray()[weights.length - MOST_KEPT];
        int[] kept = IntStream.range(0, weights.length)
                .filter(i -> weights[i] > 0 && weights[i] >= least)
                .toArray();
        return new SparseVector(
                IntStream.of(kept).map(i -> contexts[i]).toArray(),
                IntStream.of(kept).mapToDouble(i -> weights[i]).toArray());
    }

    /** Both kinds of context in a few dimensions, where words are near even if they share no context exactly. */
    Vectors latent(Vectors neighbours, Vectors topics, Progress progress) {
        var rows = new SparseVector[families.size()];
        for (int family = 0; family < rows.length; family++) {
            SparseVector left = neighbours.get(family);
            SparseVector right = topics.get(family);
            double trust = families.get(family).count() / (families.get(family).count() + 5.0);
            rows[family] = new SparseVector(
                    IntStream.concat(
                                    IntStream.of(left.columns()),
                                    IntStream.of(right.columns()).map(column -> column + neighbours.columns()))
                            .toArray(),
                    DoubleStream.concat(DoubleStream.of(left.weights()), DoubleStream.of(right.weights()))
                            .map(weight -> weight * trust)
                            .toArray());
        }
        int columns = neighbours.columns() + topics.columns();
        int fitted = Math.min(rows.length, MOST_FITTED);
        if (Arrays.stream(rows, 0, fitted)
                        .filter(row -> row.columns().length > 0)
                        .count()
                <= DIMENSIONS) {
            return new Vectors(rows, columns);
        }
        var basis = new SingularVectors(family -> rows[family], fitted, columns, DIMENSIONS, progress);
        return Vectors.dense(Arrays.stream(rows).map(basis::project).toArray(double[][]::new));
    }
}
