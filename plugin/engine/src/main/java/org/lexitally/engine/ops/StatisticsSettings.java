package org.lexitally.engine.ops;

import java.util.List;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Setting;

/** The settings that several operations on scores and ratings have. */
public final class StatisticsSettings {
    public static final Setting<String> TARGET = Setting.column(
                    "target", "Target column", "The column that names the document.")
            .guessedBy(Guess::target);
    public static final Setting<String> RATER = Setting.column(
                    "rater", "Rater column", "The column that names the language, translation or judge.")
            .guessedBy(Guess::rater);
    public static final Setting<String> REFERENCE = Setting.of(
            "reference",
            "Reference rater",
            "",
            "The rater that the others are compared with. Default: one called original, source, reference or human, or else the first.");
    public static final Setting<List<String>> VARIABLES =
            Setting.columns("columns", "Variables", "The variables. Default: the scores, or else all numbers but ids.");
    public static final Setting<Double> CONFIDENCE =
            Setting.of("confidence", "Confidence level", 0.95, "The level of the confidence intervals.");

    private StatisticsSettings() {}
}
