package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.text.TextSettings;

/** The texts of a parallel corpus by language and target, with their scores as counts. */
final class Corpus {
    private static final Columns LABELS =
            Columns.of(Column.text("target"), Column.text("language"), Column.number("row"));
    private static final long SPLIT_SEED = 1;

    /** By language and target. A text that the table lacks has no content. */
    final List<List<Text>> texts = new ArrayList<>();

    final List<String> languages = new ArrayList<>();
    /** In an order that is random, and yet depends only on the names. */
    final List<String> targets;

    /** What pairing needs of a row. */
    private record Labelled(@Nullable String target, Text text, int position, String place) implements Row {
        @Override
        public @Nullable String text(int column) {
            return column == 0 ? target : text.language();
        }

        @Override
        public double number(int column) {
            return position;
        }
    }

    Corpus(Table table, TextInput input, int targetColumn, Scorer scorer, Consumer<String> warnings) {
        List<Labelled> rows = new ArrayList<>();
        table.read(row -> rows.add(new Labelled(
                Labels.read(row, targetColumn),
                new Text(input.text(row), scorer.language(new Text(null, input.language(row)))),
                rows.size(),
                row.place())));
        List<Labelled> named = rows.stream()
                .filter(row -> row.target != null && !row.text.language().isEmpty())
                .toList();
        requireLanguages(
                named.stream().map(row -> row.text.language()).distinct().toList());
        targets = named.stream()
                .map(row -> Objects.requireNonNull(row.target))
                .distinct()
                .sorted()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(targets, new Random(SPLIT_SEED));

        for (RaterValues language : pairUp(rows, warnings)) {
            Map<String, Text> own = new HashMap<>();
            DoubleStream.of(language.values())
                    .filter(position -> !Double.isNaN(position))
                    .mapToObj(position -> rows.get((int) position))
                    .forEach(row -> own.put(row.target, row.text));
            var absent = new Text(null, language.rater());
            languages.add(language.rater());
            texts.add(targets.stream()
                    .map(target -> own.getOrDefault(target, absent))
                    .toList());
        }
    }

    private static void requireLanguages(List<String> languages) {
        if (languages.isEmpty()) {
            throw new InputException("The table has no row with both a target and a language.");
        }
        if (languages.size() == 1) {
            throw new InputException(
                    "All texts are in " + Suggestion.list(languages) + ". Give the same texts in at least two"
                            + " languages, with one row for each target and language.",
                    TextSettings.LANGUAGE_COLUMN);
        }
    }

    /** Pairs the rows as Agreement does, with the languages as raters and each row's position as its value. */
    private static List<RaterValues> pairUp(List<Labelled> rows, Consumer<String> warnings) {
        try (Ratings ratings = Ratings.read(
                new Listed(LABELS, rows), 0, 1, Variables.choose(LABELS, List.of("row"), Map.of()), warnings)) {
            return ratings.of(0);
        } catch (InputException mistake) {
            if (mistake.argument().equals(Optional.of(StatisticsSettings.RATER))) {
                throw new InputException(String.valueOf(mistake.getMessage()), TextSettings.LANGUAGE_COLUMN);
            }
            throw mistake;
        }
    }

    /** By language, target and the scorer's column. */
    double[][][] score(Scorer scorer, Workers workers) {
        return texts.stream()
                .map(own -> {
                    Cancel.check();
                    return Text.score(scorer, own, workers, double[]::clone).toArray(double[][]::new);
                })
                .toArray(double[][][]::new);
    }
}
