package org.lexitally.engine.internal.parallel;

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
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/** The texts of a parallel corpus, by language and target. */
public final class ParallelCorpus {
    /** The columns of the table that {@link #score} gives the scorer. */
    public static final Columns COLUMNS =
            Columns.of(Column.text("text"), Column.text("language"), Column.text("target"));

    private static final long SPLIT_SEED = 1;

    /** Their tags, or what the user wrote where that is no language. */
    public final List<String> languages;

    /** In an order that is random, and yet depends only on the names. */
    public final List<String> targets;

    /** By language and target. A text that the input lacks is null. */
    private final List<List<TextRow>> texts = new ArrayList<>();

    /** What is kept of a row of the input. Its language is a tag, so that nl and Dutch are one. */
    private record TextRow(
            @Nullable String content,
            String language,
            @Nullable String target,
            String place) implements Row {
        @Override
        public @Nullable String text(int column) {
            return column == 0 ? content : column == 1 ? language : target;
        }

        @Override
        public double number(int column) {
            return Double.NaN;
        }
    }

    private record TextTable(Columns columns, List<TextRow> rows) implements Table {
        @Override
        public void read(Consumer<Row> action) {
            rows.forEach(action);
        }
    }

    public ParallelCorpus(Table table, TextInput input, int targetColumn, Consumer<String> warnings) {
        Map<String, String> tags = new HashMap<>();
        List<TextRow> rows = new ArrayList<>();
        table.read(row -> rows.add(new TextRow(
                input.text(row), tag(input.language(row), tags), Labels.read(row, targetColumn), row.place())));
        List<TextRow> labelled = rows.stream()
                .filter(row -> row.target != null && Labels.read(row, 1) != null)
                .toList();
        requireLanguages(labelled.stream().map(TextRow::language).distinct().toList());
        var reader = new Pairing.Reader(2, 1, Ratings.MOST_RATERS);
        Pairing pairing = pair(reader, rows, warnings);
        List<String> names = reader.targetNames(pairing);
        targets = names.stream().sorted().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(targets, new Random(SPLIT_SEED));
        languages = pairing.raters.names();
        for (int language = 0; language < languages.size(); language++) {
            Map<String, TextRow> byTarget = new HashMap<>();
            for (int row = 0; row < labelled.size(); row++) {
                if (pairing.raterOfRow[row] == language) {
                    byTarget.put(names.get(pairing.targetOfRow[row]), labelled.get(row));
                }
            }
            var absent = new TextRow(null, languages.get(language), null, "");
            texts.add(targets.stream()
                    .map(target -> byTarget.getOrDefault(target, absent))
                    .toList());
        }
    }

    /** The index of the target column. It refuses settings under which the table cannot be a parallel corpus. */
    public static int targetColumn(Columns table, TextInput input, Settings settings) {
        if (!input.hasLanguageColumn()) {
            throw new InputException(
                    "Comparing languages needs a column that holds each text's language. Give a table with one row for"
                            + " each target and language.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        String name = settings.require(StatisticsSettings.TARGET);
        int target = Labels.column(table, name, StatisticsSettings.TARGET);
        int language = table.require(settings.get(TextSettings.LANGUAGE_COLUMN), TextSettings.LANGUAGE_COLUMN);
        if (target == input.textColumn() || target == language) {
            throw new InputException(
                    "The column \"" + name + "\" holds the texts or their languages. Choose the column"
                            + " whose value a text shares with its translations, such as the document's id.",
                    StatisticsSettings.TARGET);
        }
        return target;
    }

    private static String tag(String label, Map<String, String> known) {
        TextInput.requireFewLabels(known.size());
        return known.computeIfAbsent(
                label, written -> Language.parse(written).map(Language::tag).orElse(written.strip()));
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

    /** Pairs the rows with Agreement's checks and warnings. The languages are the raters. */
    private static Pairing pair(Pairing.Reader reader, List<TextRow> rows, Consumer<String> warnings) {
        try {
            return reader.read(new TextTable(COLUMNS, rows), row -> {}, warnings);
        } catch (InputException mistake) {
            if (mistake.argument().equals(Optional.of(StatisticsSettings.RATER))) {
                throw new InputException(String.valueOf(mistake.getMessage()), TextSettings.LANGUAGE_COLUMN);
            }
            throw mistake;
        }
    }

    /** One language's texts by target, with an empty string for a missing one. */
    public List<String> texts(int language) {
        return texts.get(language).stream()
                .map(row -> Objects.requireNonNullElse(row.content, ""))
                .toList();
    }

    /** The same with their rows' places, in the {@link #COLUMNS}. */
    public Table table(int language) {
        return new TextTable(COLUMNS, texts.get(language));
    }

    /** The user's settings for texts, as they apply to the {@link #COLUMNS}. */
    public static TextInput.Options textOptions(TextInput.Options given) {
        return new TextInput.Options("text", "language", "", given.ignoreAccents(), given.social());
    }

    /** The scores by language, target and the scorer's column. */
    public double[][][] score(Scorer scorer, Workers workers) {
        double[][][] scores = new double[texts.size()][][];
        for (int language = 0; language < scores.length; language++) {
            Cancel.check();
            List<double[]> own = new ArrayList<>();
            scorer.score(table(language), workers, (row, all) -> all.clone(), own::add);
            scores[language] = own.toArray(double[][]::new);
        }
        return scores;
    }
}
