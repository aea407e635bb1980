package org.lexitally.engine.statistics;

import java.util.Collection;
import java.util.List;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.Suggestion;

/** Why a result is missing or needs care, as the note on its row and as a warning on all such variables. */
enum Caveat {
    ABSENT_RATER(
            "No values from {raters}.",
            "The ICC and some correlations are missing for {variables}, where a rater has no values. The Note column"
                    + " names the rater."),
    TOO_FEW_TARGETS(
            "Fewer than 2 targets have a value from every rater.",
            "The ICC is missing for {variables}, where fewer than 2 targets have a value from every rater."),
    NO_VARIANCE(
            "No variance: each rater gives every target the same value.",
            "The ICC is missing for {variables}, where each rater gives every target the same value."),
    CONSTANT_RATER(
            "No variance from {raters}: every target has the same value.",
            "Some correlations are missing for {variables}, where a rater gives every target the same value. Such a"
                    + " rater also lowers the ICC."),
    EQUAL_TARGETS(
            "No variance between targets: all have the same mean.",
            "All targets have the same mean for {variables}, so the ICC has no differences to measure."),
    UNDEFINED(
            "The targets differ too little for this form to be defined.",
            "A form of the ICC is missing for {variables}, where the targets differ too little for it to be defined."),
    NO_ABSOLUTE(
            "The targets differ too little for the absolute ICC to be defined.",
            "The absolute ICC is missing for {variables}, where the targets differ too little for it to be defined."),
    NO_LIMIT(
            "The targets differ too little to give both confidence limits.",
            "A confidence limit of the ICC is missing for {variables}, where the targets differ too little."),
    NO_ERROR(
            "F is infinite: the raters differ by at most a constant.",
            "F is infinite for {variables}, where the raters differ by at most a constant."),
    TOO_FEW_PAIRS(
            "Fewer than 3 targets have a value from both raters.",
            "Some correlations are missing for {variables}, where fewer than 3 targets have a value from both raters."),
    THREE_PAIRS(
            "Confidence limits need 4 targets with a value from both raters.",
            "Some correlations have no confidence limits for {variables}, where only 3 targets have a value from both"
                    + " raters."),
    NO_PAIRS(
            "Fewer than 2 targets have a value from both raters.",
            "Some tests are missing for {variables}, where fewer than 2 targets have a value from both raters."),
    CONSTANT_DIFFERENCE(
            "No limits and no tests: the difference is the same for every target.",
            "Some limits and tests are missing for {variables}, where the difference is the same for every target."),
    NO_SPREAD(
            "No variance from {raters}: every target has the same value.",
            "Some d or r are missing for {variables}, where a rater gives every target the same value."),
    TWO_PAIRS(
            "r needs 3 targets with a value from both raters.",
            "Some correlations are missing for {variables}, where only 2 targets have a value from both raters."),
    ZERO_MEAN(
            "No percentage: the reference's mean is 0.",
            "Some percentages are missing for {variables}, where the reference's mean is 0."),
    TOO_FEW_RATED(
            "Fewer than 2 targets have the ratings that it needs.",
            "Some statistics are missing for {variables}, where fewer than 2 targets have the ratings that they need."),
    ONE_RATING(
            "It cannot be told from chance: all ratings are the same, or fewer than 2 targets have two.",
            "Some kappas or alphas are missing for {variables}, where all the ratings that they use are the same."),
    NO_WIDTH(
            "The limits have no width, as with perfect agreement or a rater who never varies. They understate the"
                    + " uncertainty.",
            "Some limits have no width for {variables}, as with perfect agreement or a rater who never varies."),
    UNEVEN(
            "Only the targets with the most ratings count here. The next row uses all.",
            "Targets have different numbers of ratings for {variables}. The Dropped column counts those that a"
                    + " statistic leaves out."),
    DISJOINT(
            "These raters have no rating in common.",
            "Some raters have no rating in common for {variables}. Did they use the same words or numbers?");

    private final String note;
    private final String warning;

    Caveat(String note, String warning) {
        this.note = note;
        this.warning = warning;
    }

    String note(List<String> raters) {
        return note.replace("{raters}", Suggestion.list(raters));
    }

    String warning(Collection<String> variables) {
        return warning.replace("{variables}", Counted.listed("variable", variables));
    }
}
