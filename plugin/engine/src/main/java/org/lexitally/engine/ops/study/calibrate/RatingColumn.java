package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Labels;

/** Reads a table that holds its own ratings, in a column that is empty for the texts outside the sample. */
final class RatingColumn {
    private static final int MOST_STRATA = 10_000;

    private final Columns input;
    private final ScoredTexts texts;
    private final int ratingColumn;

    /** -1 where there is none. */
    private final int stratumColumn;

    private final RatingReader ratings;
    private final Set<String> stratumSpellings = new LinkedHashSet<>();
    private final Map<Spelled, Part> parts = new LinkedHashMap<>();

    private record Spelled(String group, String stratum) {}

    private record Rated(String place, double score, double rating) {}

    /** The rows that spell their group and their stratum alike. */
    private static final class Part {
        long rows;
        final List<Rated> rated = new ArrayList<>();
    }

    RatingColumn(Columns input, ScoredTexts texts, int ratingColumn, int stratumColumn, RatingScale scale) {
        this.input = input;
        this.texts = texts;
        this.ratingColumn = ratingColumn;
        this.stratumColumn = stratumColumn;
        ratings = new RatingReader(input, ratingColumn, scale);
    }

    RatedSample read(Context context) {
        context.table(Calibrator.SCORES, 0.9).read(this::add);
        ratings.refuseOffScale();
        List<RatedGroup> groups = texts.finish(context::warn);
        // A group with no rated text has no estimate, and must not change the weights of the others.
        Set<RatedGroup> withRatings = parts.entrySet().stream()
                .filter(part -> !part.getValue().rated.isEmpty())
                .map(part -> texts.group(part.getKey().group()))
                .collect(Collectors.toSet());
        parts.keySet().removeIf(spelled -> !withRatings.contains(texts.group(spelled.group())));
        if (parts.isEmpty()) {
            throw new InputException(
                    "No text with a score has a rating in column \""
                            + input.get(ratingColumn).name() + "\". Have people rate a random sample first.",
                    Calibrator.RATING);
        }
        var labels = new Labels(stratumSpellings);
        labels.report("stratum", context::warn);
        // The same names may stand for strata that were sampled apart in each group, at other rates. Weights within
        // each group are right either way, but need a rated text in each of its strata.
        Map<Spelled, SampledStratum> strata = strata(labels, true);
        boolean withinGroups = stratumColumn < 0 || strata.values().stream().allMatch(each -> each.rated > 0);
        assign(withinGroups ? strata : strata(labels, false));
        String design = stratumColumn < 0
                ? "taken to be a simple random sample"
                : "taken to be a random sample from each stratum of \""
                        + input.get(stratumColumn).name() + '"';
        return new RatedSample(groups, design + (withinGroups && groups.size() > 1 ? " within each group" : ""), 0);
    }

    private void add(Row row) {
        double rating = ratings.read(row, () -> "the text has");
        String stratum = stratumColumn < 0 ? "" : Labels.read(row, stratumColumn);
        if (stratum == null) {
            texts.leaveOut(stratumColumn);
            return;
        }
        if (stratumSpellings.add(stratum) && stratumSpellings.size() > MOST_STRATA) {
            throw new InputException(
                    "The column \"" + input.get(stratumColumn).name() + "\" has more than "
                            + Counted.of(MOST_STRATA, "value") + ". Choose the column that names the sample's strata.",
                    Calibrator.STRATUM);
        }
        ScoredTexts.Scored scored = texts.add(row);
        if (scored != null) {
            Part part = parts.computeIfAbsent(new Spelled(scored.group(), stratum), key -> new Part());
            part.rows++;
            if (!Double.isNaN(rating)) {
                part.rated.add(new Rated(row.place(), scored.score(), rating));
            }
        }
    }

    /** Each part's stratum. */
    private Map<Spelled, SampledStratum> strata(Labels labels, boolean withinGroups) {
        Map<Spelled, SampledStratum> byName = new HashMap<>();
        Map<Spelled, SampledStratum> byPart = new HashMap<>();
        parts.forEach((spelled, part) -> {
            String name = labels.names().get(labels.indexOf(spelled.stratum()));
            SampledStratum stratum = byName.computeIfAbsent(
                    new Spelled(withinGroups ? texts.group(spelled.group()).name : "", name),
                    key -> new SampledStratum(name));
            stratum.size += (double) part.rows;
            stratum.rated += part.rated.size();
            byPart.put(spelled, stratum);
        });
        return byPart;
    }

    private void assign(Map<Spelled, SampledStratum> strata) {
        parts.forEach((spelled, part) -> {
            RatedGroup group = texts.group(spelled.group());
            SampledStratum stratum = Objects.requireNonNull(strata.get(spelled));
            if (stratum.rated == 0) {
                group.unratedStrata.add(stratum.name);
            }
            part.rated.forEach(
                    text -> group.rated.add(new RatedText(text.place(), text.score(), text.rating(), stratum)));
        });
    }
}
