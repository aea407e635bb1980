package org.lexitally.engine.ops.compare.separability;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Labels;

/** The classification test of Dudău and Sava (2021), from any classifier's probabilities for its test rows. */
public final class Separability {
    /** For each language: its rows, the rows predicted to be in it, and how well the two agree. */
    public static final Columns LANGUAGE_COLUMNS = Columns.of(
            text("Language"),
            integer("n"),
            integer("Predicted"),
            number("Sensitivity"),
            number("Specificity"),
            number("F1"),
            text("Note"));

    /** For each pair of languages: the AUC on the rows of those two, with DeLong's limits. */
    public static final Columns PAIR_COLUMNS = Columns.of(
            text("Language A"),
            text("Language B"),
            number("AUC"),
            number("Lower"),
            number("Upper"),
            text("Verdict"),
            integer("n A"),
            integer("n B"),
            text("Note"));

    /** The paper's border between low and moderate accuracy. */
    public static final double THRESHOLD = 0.7;

    /**
     * What to judge, and how.
     *
     * @param language the column of true languages
     * @param probabilities one column for each language, or none for all that are named like {@code P (language=en)}
     * @param components the axes on which to plot the documents, or null to plot the AUCs
     * @param threshold the AUC below which a pair is equivalent
     * @param confidence the level of the limits, such as 0.95
     */
    public record Options(
            String language,
            List<String> probabilities,
            @Nullable Components components,
            double threshold,
            double confidence) {
        public Options {
            probabilities = List.copyOf(probabilities);
        }
    }

    /** Tables with {@link #LANGUAGE_COLUMNS} and {@link #PAIR_COLUMNS}, in the order of the probability columns. */
    public record Result(MemoryTable languages, MemoryTable pairs, double threshold, Optional<Scatter> scatter) {}

    private final Columns input;
    private final Options options;
    private final Probabilities probabilities;
    private final int language;
    private final double z;
    private final Components.@Nullable Bound place;
    private final @Nullable Grid grid;

    /** Checks the options against the columns of the predictions and of any grid, before a row is read. */
    public Separability(Columns input, @Nullable Columns gridColumns, Options options) {
        this.input = input;
        this.options = options;
        probabilities = Probabilities.choose(input, options.probabilities());
        language = Labels.column(input, options.language(), Option.CLASS_COLUMN);
        if (Decision.isPrediction(input.get(language).name())) {
            throw new InputException(
                    "The column \"" + options.language() + "\" holds the classifier's own choice, so every row would"
                            + " count as right. Choose the column that the learner was trained on.",
                    Option.CLASS_COLUMN);
        }
        if (!(options.threshold() > 0.5 && options.threshold() <= 1)) {
            throw new InputException(
                    "The threshold is " + options.threshold() + ". Give an AUC above 0.5 and up to 1, such as 0.7.",
                    Option.THRESHOLD);
        }
        z = new Confidence(options.confidence()).z();
        Components components = options.components();
        place = components == null ? null : components.bind(input);
        if (gridColumns == null) {
            grid = null;
        } else if (components == null) {
            throw new InputException(
                    "A grid is connected, but there are no components to draw it on. Plot the documents on the two columns that the"
                            + " learner was trained on, or disconnect the grid.",
                    Option.X_COLUMN);
        } else {
            grid = new Grid(gridColumns, components, probabilities);
        }
    }

    /** The column of true languages: the one that the probability columns name, or else one with a telling name. */
    public static Optional<String> guessLanguage(Columns input) {
        return Probabilities.trainedOn(input).or(() -> Guess.language(input));
    }

    /** Reads each table once. */
    public Result run(Table table, @Nullable Table gridTable, Consumer<String> warnings) {
        var pass = new Pass();
        table.read(pass::add);
        pass.report(warnings);
        var verdicts = new Verdicts(pass.predictions, options.threshold(), z, warnings);
        MemoryTable languages = verdicts.languages();
        MemoryTable pairs = verdicts.pairs();
        Components components = options.components();
        if (components == null || pass.documents.isEmpty()) {
            return new Result(languages, pairs, options.threshold(), Optional.empty());
        }
        List<Scatter.Point> regions = grid == null || gridTable == null ? List.of() : grid.read(gridTable, warnings);
        var scatter = new Scatter(components, probabilities.labels(), pass.documents, regions);
        return new Result(languages, pairs, options.threshold(), Optional.of(scatter));
    }

    private final class Pass {
        private final Classes classes = new Classes(probabilities.labels());
        private final Decision decision = new Decision(input, classes);
        private final Predictions predictions = new Predictions(classes);
        private final List<Scatter.Point> documents = new ArrayList<>();
        private long unlabelled;
        private long unpredicted;
        private long unplaced;

        void add(Row row) {
            String label = Labels.read(row, language);
            Optional<double[]> values = probabilities.read(row);
            if (label == null) {
                unlabelled++;
            } else if (values.isEmpty()) {
                unpredicted++;
            } else {
                int actual =
                        predictions.add(row, label, new Predictions.Case(values.get(), decision.of(row, values.get())));
                if (place != null && place.places(row)) {
                    documents.add(new Scatter.Point(place.x(row), place.y(row), actual));
                } else if (place != null) {
                    unplaced++;
                }
            }
        }

        void report(Consumer<String> warnings) {
            if (unlabelled > 0) {
                warnings.accept("The results leave out " + Counted.of(unlabelled, "row") + " with no true language.");
            }
            if (unpredicted > 0) {
                warnings.accept("The results leave out " + Counted.of(unpredicted, "row")
                        + " with a missing probability. A predictor gives none where one of its inputs is missing.");
            }
            if (unplaced > 0) {
                warnings.accept("The plot leaves out " + Counted.of(unplaced, "row")
                        + " without both components. The tables count them.");
            }
        }
    }
}
