package org.lexitally.engine.internal.parallel;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Progress;

/**
 * Learns which words of paired sentences translate each other. It trains an {@link AlignmentModel} for each direction,
 * and both learn only from the links that they agree on (Liang, Taskar and Klein 2006). Nothing in it is random.
 */
public final class WordAligner {
    private static final int PASSES_WITHOUT_ORDER = 4;
    private static final int PASSES = 8;

    /** Words that start with the same letters, as names and loanwords do, count as if they had been linked so often. */
    private static final float ALIKE = 1;

    private static final int ALIKE_LETTERS = 4;

    private final List<Sentences> corpus;
    private final AlignmentModel toTarget;
    private final AlignmentModel toSource;

    /** For each source word, the target words that share a sentence with it, in order. */
    private final int[][] partners;

    /** How often a source word was linked with each of its partners. */
    private final float[][] counts;

    /** A sentence and its translation, as the numbers of their words. Neither is empty. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Sentences(int[] source, int[] target) {}

    /** Trains the models. The two vocabularies have the spelling for each number. */
    public WordAligner(List<Sentences> corpus, List<String> sourceWords, List<String> targetWords, Progress progress) {
        this.corpus = corpus;
        toTarget = new AlignmentModel(sourceWords.size(), targetWords.size());
        toSource = new AlignmentModel(targetWords.size(), sourceWords.size());
        partners = partners(sourceWords.size(), targetWords.size());
        counts = new float[partners.length][];
        Arrays.setAll(counts, word -> new float[partners[word].length]);
        Arrays.stream(counts).forEach(row -> Arrays.fill(row, 1));
        long[] sourceStarts = sourceWords.stream().mapToLong(WordAligner::start).toArray();
        long[] targetStarts = targetWords.stream().mapToLong(WordAligner::start).toArray();
        for (int pass = 0; pass < PASSES; pass++) {
            if (pass == PASSES_WITHOUT_ORDER) {
                toTarget.startJumps();
                toSource.startJumps();
            }
            train(pass == 0, sourceStarts, targetStarts);
            progress.reached((pass + 1.0) / PASSES);
        }
    }

    /** A word's first letters, as one number. */
    private static long start(String word) {
        return word.chars().limit(ALIKE_LETTERS).asLongStream().reduce(0, (letters, next) -> letters << 16 | next);
    }

    private int[][] partners(int sourceWords, int targetWords) {
        IntStream.Builder[] places = new IntStream.Builder[sourceWords];
        Arrays.setAll(places, word -> IntStream.builder());
        for (int pair = 0; pair < corpus.size(); pair++) {
            for (int word : corpus.get(pair).source) {
                places[word].add(pair);
            }
        }
        int[][] all = new int[sourceWords][];
        int[] found = new int[targetWords];
        int[] latest = new int[targetWords];
        Arrays.fill(latest, -1);
        for (int word = 0; word < sourceWords; word++) {
            Cancel.check();
            int size = 0;
            for (int pair : places[word].build().toArray()) {
                for (int partner : corpus.get(pair).target) {
                    if (latest[partner] != word) {
                        latest[partner] = word;
                        found[size++] = partner;
                    }
                }
            }
            all[word] = Arrays.copyOf(found, size);
            Arrays.sort(all[word]);
        }
        return all;
    }

    /** One pass of expectation maximization. In the first, all links are equally likely, so there is nothing to agree on. */
    private void train(boolean first, long[] sourceStarts, long[] targetStarts) {
        float[][] next = new float[counts.length][];
        Arrays.setAll(next, word -> new float[counts[word].length]);
        for (Sentences pair : corpus) {
            var links = new Links(pair);
            for (int i = 0; i < pair.source.length; i++) {
                for (int j = 0; j < pair.target.length; j++) {
                    double agreed = links.ofSource[i][j] * links.ofTarget[j][i];
                    next[pair.source[i]][links.places[i][j]] += (float) (first ? Math.sqrt(agreed) : agreed);
                }
            }
        }
        double[] ofSource = new double[sourceStarts.length];
        double[] ofTarget = new double[targetStarts.length];
        for (int word = 0; word < next.length; word++) {
            for (int place = 0; place < next[word].length; place++) {
                int partner = partners[word][place];
                counts[word][place] = next[word][place] + (sourceStarts[word] == targetStarts[partner] ? ALIKE : 0);
                ofSource[word] += counts[word][place];
                ofTarget[partner] += counts[word][place];
            }
        }
        toTarget.update(ofSource);
        toSource.update(ofTarget);
    }

    /** By target and source position in this pair of the corpus, the probability of a link. A row's sum is at most 1. */
    public double[][] links(int pair) {
        var links = new Links(corpus.get(pair));
        for (int j = 0; j < links.ofTarget.length; j++) {
            double[] row = links.ofTarget[j];
            for (int i = 0; i < row.length; i++) {
                row[i] = Math.sqrt(row[i] * links.ofSource[i][j]);
            }
            double sum = Math.max(1, Arrays.stream(row).sum());
            Arrays.setAll(row, i -> row[i] / sum);
        }
        return links.ofTarget;
    }

    /** What the two models make of one pair of sentences. */
    private final class Links {
        /** By source and target position, the target word's place among the source word's partners. */
        final int[][] places;

        final double[][] ofSource;
        final double[][] ofTarget;

        Links(Sentences pair) {
            Cancel.check();
            places = new int[pair.source.length][pair.target.length];
            double[][] bySource = new double[pair.source.length][pair.target.length];
            double[][] byTarget = new double[pair.target.length][pair.source.length];
            for (int i = 0; i < pair.source.length; i++) {
                for (int j = 0; j < pair.target.length; j++) {
                    places[i][j] = Arrays.binarySearch(partners[pair.source[i]], pair.target[j]);
                    bySource[i][j] = counts[pair.source[i]][places[i][j]];
                    byTarget[j][i] = bySource[i][j];
                }
            }
            ofSource = toSource.links(pair.target, pair.source, bySource);
            ofTarget = toTarget.links(pair.source, pair.target, byTarget);
        }
    }
}
