package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;
import org.lexitally.engine.ops.score.style.TurnMatching.Score;

/** Fills the columns that end both tables where the settings ask for them: the baseline, and matching from turn to turn. */
final class OptionalColumns {
    private final @Nullable Strangers strangers;
    private final @Nullable TurnMatching turns;
    private final boolean hasOtherGroups;
    private final Overall overallLsm = new Overall("LSM");
    private final Overall overallTurns = new Overall("rLSM");

    // The means of the current group.
    private Moments baseline = new Moments();
    private Moments reciprocal = new Moments();
    private Moments reciprocalBaseline = new Moments();

    private long withoutStrangers;
    private long withoutReplies;

    /** The means of one measure over all comparisons that have a baseline for it. */
    private record Overall(String measure, Moments real, Moments shuffled) {
        Overall(String measure) {
            this(measure, new Moments(), new Moments());
        }

        void add(double value, double baseline) {
            if (!Double.isNaN(value) && !Double.isNaN(baseline)) {
                real.add(value);
                shuffled.add(baseline);
            }
        }

        void note(Context context) {
            if (real.count() > 0) {
                context.note(String.format(
                        Locale.ROOT,
                        "Mean %s of %s: %.3f with real partners, and %.3f with shuffled ones.",
                        measure,
                        Counted.of(real.count(), "comparison"),
                        real.mean(),
                        shuffled.mean()));
            }
        }
    }

    OptionalColumns(List<Conversation> conversations, int categories, Settings settings) {
        strangers = hasBaseline(settings)
                ? new Strangers(conversations, settings.get(StyleMatching.PARTNERS), settings.get(StyleMatching.SEED))
                : null;
        turns = settings.get(StyleMatching.TURNS) ? new TurnMatching(conversations, categories, strangers) : null;
        hasOtherGroups = conversations.size() > 1;
    }

    /** Where all rows are one group, there are no strangers. */
    static boolean hasBaseline(Settings settings) {
        return settings.get(StyleMatching.PARTNERS) > 0 && !settings.get(StyleMatching.ONE_GROUP);
    }

    static Columns ofGroups(Settings settings) {
        List<Column> columns = new ArrayList<>();
        if (hasBaseline(settings)) {
            columns.add(Column.number("Baseline LSM"));
        }
        if (settings.get(StyleMatching.TURNS)) {
            addScore("rLSM", settings, columns);
        }
        return new Columns(columns);
    }

    static Columns ofComparisons(Settings settings) {
        List<Column> columns = new ArrayList<>(ofGroups(settings).list());
        if (settings.get(StyleMatching.TURNS)) {
            if (settings.get(StyleMatching.COMPARISON) == Comparison.PAIRS) {
                addScore("rLSM A", settings, columns);
                addScore("rLSM B", settings, columns);
            }
            columns.add(Column.integer("Replies"));
        }
        return new Columns(columns);
    }

    private static void addScore(String name, Settings settings, List<Column> columns) {
        columns.add(Column.number(name));
        if (hasBaseline(settings)) {
            columns.add(Column.number("Baseline " + name));
        }
    }

    Set<String> roles() {
        return strangers == null ? Set.of() : strangers.roles();
    }

    /** Ends the row of a comparison with this LSM. The partner is null where the other side is the rest of the group. */
    void put(Speaker speaker, @Nullable Speaker partner, double lsm, RowBuilder row) {
        boolean lacksBaseline = false;
        if (strangers != null) {
            double shuffled = Double.isNaN(lsm)
                    ? lsm
                    : partner == null
                            ? strangers.baselineWithRest(speaker)
                            : (strangers.baseline(speaker, partner) + strangers.baseline(partner, speaker)) / 2;
            row.number(shuffled);
            baseline.add(shuffled);
            overallLsm.add(lsm, shuffled);
            lacksBaseline = !Double.isNaN(lsm) && Double.isNaN(shuffled);
        }
        if (turns != null) {
            Score score = putTurns(turns, speaker, partner, row);
            reciprocal.add(score.value());
            reciprocalBaseline.add(score.baseline());
            overallTurns.add(score.value(), score.baseline());
            withoutReplies += !Double.isNaN(lsm) && Double.isNaN(score.value()) ? 1 : 0;
            lacksBaseline |= strangers != null && !Double.isNaN(score.value()) && Double.isNaN(score.baseline());
        }
        withoutStrangers += lacksBaseline ? 1 : 0;
    }

    private Score putTurns(TurnMatching matching, Speaker speaker, @Nullable Speaker partner, RowBuilder row) {
        List<Score> directions = partner == null
                ? List.of()
                : List.of(matching.following(speaker, partner), matching.following(partner, speaker));
        Score whole = partner == null
                ? matching.followingAny(speaker)
                : directions.get(0).and(directions.get(1));
        putScore(whole.value(), whole.baseline(), row);
        directions.forEach(direction -> putScore(direction.value(), direction.baseline(), row));
        row.number(whole.replies());
        return whole;
    }

    private void putScore(double value, double itsBaseline, RowBuilder row) {
        row.number(value);
        if (strangers != null) {
            row.number(itsBaseline);
        }
    }

    /** Ends a group's row with the means of the comparisons since the last group. */
    void endGroup(RowBuilder row) {
        if (strangers != null) {
            row.number(baseline.mean());
        }
        if (turns != null) {
            putScore(reciprocal.mean(), reciprocalBaseline.mean(), row);
        }
        baseline = new Moments();
        reciprocal = new Moments();
        reciprocalBaseline = new Moments();
    }

    void report(Context context) {
        if (hasOtherGroups) {
            ComparisonWriter.comparisons(
                    withoutStrangers,
                    "no stranger of the same language and role in another group, so the baseline is missing.",
                    context::warn);
        } else if (withoutStrangers > 0) {
            context.note("The table has only one group, so there are no shuffled partners and no baseline.");
        }
        ComparisonWriter.comparisons(
                withoutReplies, "no reply to a turn with a word of the categories, so rLSM is missing.", context::warn);
        overallLsm.note(context);
        overallTurns.note(context);
        if (!roles().isEmpty()) {
            context.note("Shuffled partners keep the roles " + Suggestion.list(roles()) + ".");
        }
    }
}
