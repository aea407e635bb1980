package org.lexitally.engine.ops.study.calibrate;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.SampleColumns;
import org.lexitally.engine.internal.ratings.Scores;

/** Checks a score against people's ratings of a sample, and estimates the mean rating that they would give each group. */
public final class Calibrator implements Operation.Job {
    public static final Input SCORES =
            Input.of("scores", "Scores", "One row for each text, rated or not.", Input.Trait.NUMBERS);
    public static final Input KEY = Input.of(
                    "key", "Key", "The key of the sample that was drawn from these texts.", Input.Trait.OPTIONAL)
            .checkedBy(SampleKey::check);
    public static final Input SHEETS = Input.of(
                    "sheets", "Sheets", "That sample's sheets, as the raters filled them in.", Input.Trait.OPTIONAL)
            .checkedBy(ReturnedSheets::check);

    public static final Setting<String> SCORE = Setting.column(
                    "score", "Score column", "The score to calibrate: any numeric column.")
            .guessedBy(Calibrator::guessScore);
    public static final Setting<String> RATING = Setting.column(
            "rating",
            "Rating column",
            "People's ratings: a column of the sheets, or else of the scores, where it is empty for the texts that"
                    + " nobody rated. Default: Rating.");
    public static final Setting<String> SCALE = Setting.of(
            "scale",
            "Rating scale",
            "0 to 1",
            "The lowest and the highest rating, such as '1 to 5' or -4..4. Any other rating is refused.");
    public static final Setting<String> GROUP =
            Setting.column("group", "Group column", "Estimate a mean for each value of this column, and compare them.");
    public static final Setting<String> STRATUM = Setting.column(
            "stratum",
            "Stratum column",
            "Without a key: names each row's stratum, where the rated texts are not a simple random sample of each"
                    + " group.");

    public static final Output ESTIMATES =
            Output.table("estimates", "each group's mean rating, and the score's correlation with the ratings.");
    public static final Output DIFFERENCES = Output.table("differences", "the difference of each pair of groups.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the estimates here, as PNG or SVG.");
    public static final Output PAGE = Output.page("Also write the results and a methods paragraph here, as HTML.");

    public static final Operation OPERATION = Operation.of(Calibrator::new)
            .reads(SCORES, KEY, SHEETS)
            .takes(SCORE, RATING, SCALE, GROUP, STRATUM, CONFIDENCE)
            .givesMethods()
            .writes(ESTIMATES, DIFFERENCES, PLOT, PAGE);

    private final Column score;
    private final RatingScale scale;
    private final Confidence confidence;
    private final Function<Context, RatedSample> reader;

    private Calibrator(Context context) {
        Settings settings = context.settings();
        Columns input = context.columns(SCORES);
        if (context.has(KEY) != context.has(SHEETS)) {
            throw new InputException(
                    "Give both the key and the returned sheets, or neither if the ratings are a column of the scores.",
                    context.has(KEY) ? SHEETS : KEY);
        }
        int scoreColumn = new Scores(input).require(settings.require(SCORE), List.of(), SCORE, context::warn);
        score = input.get(scoreColumn);
        Refusals.requireNumbers(score, "Choose a score, or turn its labels into numbers.", SCORE);
        scale = RatingScale.parse(settings.get(SCALE));
        confidence = new Confidence(settings.get(CONFIDENCE));
        var texts = new ScoredTexts(input, scoreColumn, Labels.optionalColumn(input, settings, GROUP));
        String rating = settings.get(RATING).isEmpty() ? SampleColumns.RATING : settings.get(RATING);
        reader = context.has(KEY) ? withKey(context, texts, rating)::read : withColumn(context, texts, rating)::read;
        String group = settings.get(GROUP);
        context.plan(ESTIMATES, Schema.of(CalibratedGroup.LAYOUT.columns()).labels(input, group, "Group"));
        context.plan(
                DIFFERENCES,
                Schema.of(CalibratedDifference.LAYOUT.columns()).labels(input, group, "Group", "Reference"));
    }

    /** A column called "score", or else the only sentiment score, or else the only category. */
    private static Optional<String> guessScore(Columns input) {
        var scores = new Scores(input);
        List<Integer> categories = IntStream.range(0, input.size())
                .filter(column -> scores.info(column)
                        .filter(info -> info.kind() == ScoreInfo.Kind.CATEGORY)
                        .isPresent())
                .boxed()
                .toList();
        return Stream.of(input.find("score").stream().boxed().toList(), scores.called("Sentiment"), categories)
                .filter(columns ->
                        columns.size() == 1 && input.get(columns.get(0)).type().isNumeric())
                .map(columns -> input.get(columns.get(0)).name())
                .findFirst();
    }

    private SampleKey withKey(Context context, ScoredTexts texts, String rating) {
        if (!context.get(STRATUM).isEmpty()) {
            throw new InputException("The key tells the sample's strata, so choose no stratum column.", STRATUM);
        }
        SampleKey.check(context.columns(KEY));
        return new SampleKey(
                texts,
                new KeyLookup(Content.of(context.table(SCORES)), context.columns(KEY), texts),
                new ReturnedSheets(context.columns(SHEETS), rating, scale));
    }

    private RatingColumn withColumn(Context context, ScoredTexts texts, String rating) {
        Columns input = context.columns(SCORES);
        if (context.get(RATING).isEmpty() && input.find(rating).isEmpty()) {
            throw new InputException(
                    "There are no ratings. Choose their column, or give a sample's key and its returned sheets.",
                    RATING);
        }
        int ratingColumn = input.require(rating, RATING);
        if (ratingColumn == texts.scoreColumn) {
            throw new InputException(
                    "The column \"" + score.name() + "\" cannot be both the score and the rating.", RATING);
        }
        if (SampleKey.COLUMNS.stream().allMatch(name -> input.find(name).isPresent())) {
            throw new InputException(
                    "The table has the column \"" + SampleColumns.WEIGHT + "\" of a sample's key, whose weights a"
                            + " column of ratings would lose. Give the scores of all texts, the key and the sheets as"
                            + " three tables.",
                    KEY);
        }
        return new RatingColumn(
                input, texts, ratingColumn, Labels.optionalColumn(input, context.settings(), STRATUM), scale);
    }

    @Override
    public void run(Context context) {
        RatedSample sample = reader.apply(context);
        List<CalibratedGroup> groups = new ArrayList<>();
        for (RatedGroup group : sample.groups()) {
            Cancel.check();
            groups.add(new CalibratedGroup(group, scale, confidence));
        }
        CalibratedGroup.report(groups, context::warn);
        List<CalibratedDifference> differences = context.wants(DIFFERENCES) || context.wants(PAGE)
                ? CalibratedDifference.among(groups, confidence)
                : List.of();
        context.write(ESTIMATES, () -> CalibratedGroup.LAYOUT.table(groups));
        context.write(DIFFERENCES, () -> CalibratedDifference.LAYOUT.table(differences));
        var report = new CalibrationReport(sample, score, scale, confidence);
        report.methods().publish(context);
        context.drawAndShow(
                PLOT,
                () -> CalibrationPlot.of(groups, score.name(), scale, confidence),
                PAGE,
                plot -> report.page(groups, differences, plot));
    }
}
