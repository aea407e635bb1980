package org.lexitally.engine.ops.score.sentiment;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;

/** One of the sets of texts that people rated for Hutto and Gilbert (2014). */
record Rated(List<String> texts, List<Double> ratings) {
    static Rated read(String set) throws IOException {
        var rated = new Rated(new ArrayList<>(), new ArrayList<>());
        try (var in = new GZIPInputStream(
                Files.newInputStream(PublicData.file("ground-truth/vader/" + set + "_GroundTruth.txt.gz")))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(line -> {
                String[] cells = line.split("\t", 3);
                rated.ratings.add(Double.valueOf(cells[1]));
                rated.texts.add(cells[2]);
            });
        }
        return rated;
    }

    /** Lines 1, 3, 5 and so on were used for tuning, and the even ones are for reporting. */
    Rated half(int firstLine) {
        int[] kept = IntStream.range(0, texts.size())
                .filter(i -> i % 2 == firstLine - 1)
                .toArray();
        return new Rated(
                IntStream.of(kept).mapToObj(texts::get).toList(),
                IntStream.of(kept).mapToObj(ratings::get).toList());
    }

    double[] scores(Dictionary dictionary, Settings options) {
        return Sentiments.of(dictionary, options, texts.toArray(String[]::new)).sentiments();
    }

    /** Pearson's r. */
    double correlation(Dictionary dictionary, Settings options) {
        double[] scores = scores(dictionary, options);
        double meanScore = Arrays.stream(scores).average().orElseThrow();
        double meanRating =
                ratings.stream().mapToDouble(rating -> rating).average().orElseThrow();
        double both = 0;
        double ofScores = 0;
        double ofRatings = 0;
        for (int i = 0; i < scores.length; i++) {
            both += (scores[i] - meanScore) * (ratings.get(i) - meanRating);
            ofScores += Math.pow(scores[i] - meanScore, 2);
            ofRatings += Math.pow(ratings.get(i) - meanRating, 2);
        }
        return both / Math.sqrt(ofScores * ofRatings);
    }

    /** Public lexicons, pooled. Each keeps its file's name. */
    static Dictionary lexicons(String... files) {
        return Typed.concatenated(Stream.of(files)
                .map(file -> DictionaryFile.read(
                        new TextFile(
                                file,
                                () -> Files.newInputStream(PublicData.file("lexicons/sentiment/" + file)),
                                StandardCharsets.UTF_8),
                        new Origin(file, null),
                        warning -> {}))
                .toArray(Dictionary[]::new));
    }
}
