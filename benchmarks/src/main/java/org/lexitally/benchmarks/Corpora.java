package org.lexitally.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** Seeded inputs for each kind of node, in sizes that grow with the scale: 1 is small, and 100 is large. */
record Corpora(Workload work, int scale) {
    private static final int CATEGORIES = 80;

    private Path save(String name, Table table) throws IOException {
        return work.save(name + "-" + scale + ".csv", table);
    }

    /** Sentences of 20,000 words in all, in conversations of twenty turns between two speakers. */
    Path turns() throws IOException {
        var turns = new MemoryTable(
                Columns.of(Column.integer("conversation"), Column.text("speaker"), Column.text("text")));
        Workload.texts(work.english(), 20_000 * scale, Workload.ONE_SENTENCE, 0).read(row -> {
            int turn = turns.rows().size();
            turns.add(turn / 20, turn % 2 == 0 ? "a" : "b", row.text(1));
        });
        return save("turns", turns);
    }

    /** As many words, in transcripts of about 2,000 with a speaker's name before each sentence. */
    Path transcripts() throws IOException {
        var transcripts = new MemoryTable(Columns.of(Column.text("File"), Column.text("text")));
        List<Row> turns = Workload.texts(work.english(), 20_000 * scale, Workload.ONE_SENTENCE, 0)
                .rows();
        for (int first = 0; first < turns.size(); first += 100) {
            transcripts.add(
                    "talk" + first,
                    IntStream.range(first, Math.min(first + 100, turns.size()))
                            .mapToObj(turn -> (turn % 2 == 0 ? "Anna: " : "Ben: ")
                                    + turns.get(turn).text(1))
                            .collect(Collectors.joining("\n")));
        }
        return save("transcripts", transcripts);
    }

    /** 100 texts of 200 words. */
    Path stories() throws IOException {
        return save("stories", Workload.texts(work.english(), 20_000 * scale, 200, 0));
    }

    /** An interview of 20,000 words, with a sentence in each turn. */
    Path transcript() throws IOException {
        List<String> lines = new ArrayList<>();
        Workload.texts(work.english(), 20_000 * scale, Workload.ONE_SENTENCE, 0)
                .read(row -> lines.add((lines.size() % 2 == 0 ? "Interviewer: " : "Participant: ") + row.text(1)));
        return Files.write(work.folder().resolve("transcript-" + scale + ".txt"), lines);
    }

    /** 3,000 scores in two groups, of which one in ten is rated 0 or 1. */
    Path ratedScores() throws IOException {
        var random = new Random(9);
        var table = new MemoryTable(Columns.of(Column.text("group"), Column.number("score"), Column.number("rating")));
        for (int row = 0; row < 3000 * scale; row++) {
            double score = random.nextGaussian();
            double rating = score + random.nextGaussian() > 0 ? 1 : 0;
            table.add(row % 2 == 0 ? "a" : "b", score, random.nextInt(10) == 0 ? rating : null);
        }
        return save("rated", table);
    }

    /** 10,000 made-up words, a tenth of them with a wildcard. */
    Path entries() throws IOException {
        var random = new Random(5);
        var table = new MemoryTable(Columns.of(Column.text("word"), Column.text("category")));
        for (int i = 0; i < 10_000 * scale; i++) {
            int[] letters = random.ints(5 + random.nextInt(7), 'a', 'z' + 1).toArray();
            String word = new String(letters, 0, letters.length);
            table.add(
                    word + (random.nextInt(10) == 0 ? "*" : ""),
                    "c" + (char) ('a' + i % CATEGORIES / 26) + (char) ('a' + i % CATEGORIES % 26));
        }
        return save("entries", table);
    }

    /** 175 targets. */
    Path ratings() throws IOException {
        return save("ratings", Workload.ratings(175 * scale, 62));
    }

    /** 20 documents of ten sentences, in English and in Dutch. */
    Path translations() throws IOException {
        return aligned("translations", 20, 10, Map.of("en", work.ntrex("src.eng"), "nl", work.ntrex("ref.nld")));
    }

    /** 1,000 pairs of English texts, of which the second has lost its short words. */
    Path pairs() throws IOException {
        List<String> english = work.english();
        return aligned(
                "pairs",
                1000,
                2,
                Map.of(
                        "human",
                        english,
                        "machine",
                        english.stream()
                                .map(line -> line.replaceAll(" \\S{1,3} ", " "))
                                .toList()));
    }

    private Path aligned(String name, int targets, int sentences, Map<String, List<String>> byRater)
            throws IOException {
        var random = new Random(6);
        var table = new MemoryTable(Columns.of(Column.integer("target"), Column.text("rater"), Column.text("text")));
        var raters = new TreeMap<>(byRater);
        for (int target = 0; target < targets * scale; target++) {
            int[] lines = random.ints(
                            sentences, 0, raters.firstEntry().getValue().size())
                    .toArray();
            for (Map.Entry<String, List<String>> rater : raters.entrySet()) {
                table.add(
                        target,
                        rater.getKey(),
                        IntStream.of(lines).mapToObj(rater.getValue()::get).collect(Collectors.joining(" ")));
            }
        }
        return save(name, table);
    }

    /** 1,000 rows from a classifier that tells two languages apart fairly well. */
    Path predictions() throws IOException {
        var random = new Random(7);
        var table = new MemoryTable(Columns.of(
                Column.text("language"),
                Column.number("P (language=en)"),
                Column.number("P (language=nl)"),
                Column.number("PCA dimension 0"),
                Column.number("PCA dimension 1")));
        for (int row = 0; row < 1000 * scale; row++) {
            double x = random.nextGaussian() + row % 2;
            double dutch = 1 / (1 + Math.exp(0.5 - x));
            table.add(row % 2 == 0 ? "en" : "nl", 1 - dutch, dutch, x, random.nextGaussian());
        }
        return save("predictions", table);
    }

    /** 3,000 posts of one account. */
    Path posts() throws IOException {
        var random = new Random(8);
        var table = new MemoryTable(Columns.of(
                Column.text("subject"), Column.integer("order"), Column.integer("behavior"), Column.integer("likes")));
        for (int row = 0; row < 3000 * scale; row++) {
            table.add("account " + row / 3000, row, random.nextInt(3) / 2, random.nextInt(1000));
        }
        return save("posts", table);
    }
}
