package org.lexitally.engine.internal.ratings;

import java.util.List;
import org.lexitally.engine.internal.cells.Suggestion;

/** Why a result is missing or needs care, as the note on its row. */
public enum Caveat {
    ABSENT_RATER("No values from {raters}."),
    TOO_FEW_TARGETS("Fewer than 2 targets have a value from every rater."),
    OWN_RATERS("Few targets have a value from every rater, so each one with two values or more counts."),
    NO_VARIANCE("No variance: each rater gives every target the same value."),
    CONSTANT_RATER("No variance from {raters}: every target has the same value."),
    EQUAL_TARGETS("No variance between targets: all have the same mean."),
    UNDEFINED("The targets differ too little for this form to be defined."),
    NO_ABSOLUTE("The targets differ too little for the absolute ICC to be defined."),
    NO_LIMIT("The targets differ too little to give all confidence limits."),
    NO_ERROR("F is infinite: the raters differ by at most a constant."),
    TOO_FEW_PAIRS("Fewer than 3 targets have a value from both raters."),
    THREE_PAIRS("Confidence limits need 4 targets with a value from both raters."),
    NO_PAIRS("Fewer than 2 targets have a value from both raters."),
    CONSTANT_DIFFERENCE("No t test: the difference is the same for every target."),
    TWO_PAIRS("r needs 3 targets with a value from both raters."),
    ZERO_MEAN("No percentage: the reference's mean is 0."),
    ONE_TARGET_VARIES("Some limits are missing: without one of the targets, the SD or the mean would be 0."),
    TOO_FEW_RATED("Fewer than 2 targets have the ratings that it needs."),
    ONE_RATING("It cannot be told from chance: all ratings are the same, or fewer than 2 targets have two."),
    UNEVEN("Only the targets with the most ratings count here. The next row uses all."),
    CROWD("With more than " + Ratings.MOST_RATERS + " raters, there are no rows for pairs of raters or for a rater"
            + " left out."),
    DISJOINT("These raters have no rating in common.");

    private final String note;

    Caveat(String note) {
        this.note = note;
    }

    /** For a note that names no rater. */
    public String note() {
        return note;
    }

    public String note(List<String> raters) {
        return note.replace("{raters}", Suggestion.list(raters));
    }
}
