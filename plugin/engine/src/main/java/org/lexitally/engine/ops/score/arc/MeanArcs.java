package org.lexitally.engine.ops.score.arc;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;

/** The mean curves of each group of texts. Every text weighs the same, and a missing or flat curve is left out. */
final class MeanArcs {
    /** Far more than anybody compares, and few enough to stop quickly at a column of ids. */
    private static final int MOST_GROUPS = 10_000;

    private final Map<String, Group> bySpelling = new LinkedHashMap<>();
    private long ungrouped;

    /** One group's mean of one curve in one part, from 1. */
    record Point(String group, Curve curve, int part, Moments scaled, Moments percent) {
        /** Half of the mean's t interval. */
        double margin(Confidence confidence) {
            int texts = scaled.count();
            return texts < 2 ? Double.NaN : confidence.t(texts - 1) * scaled.sd() / Math.sqrt(texts);
        }
    }

    /** Where all texts are one group, its name is empty. */
    static final class Group {
        final String name;
        final Moments overall = new Moments();
        private final Moments[] narrativity = Moments.array(Curve.values().length);
        private final List<Point> points = new ArrayList<>();

        private Group(String name) {
            this.name = name;
            for (Curve curve : Curve.values()) {
                for (int part = 1; part <= Curve.PARTS; part++) {
                    points.add(new Point(name, curve, part, new Moments(), new Moments()));
                }
            }
        }

        List<Point> points(Curve curve) {
            return points.subList(curve.index * Curve.PARTS, (curve.index + 1) * Curve.PARTS);
        }

        Moments narrativity(Curve curve) {
            return narrativity[curve.index];
        }

        private void add(Arc arc) {
            overall.add(arc.narrativity());
            for (Curve curve : Curve.values()) {
                if (!Double.isNaN(arc.narrativity(curve))) {
                    narrativity(curve).add(arc.narrativity(curve));
                    for (Point point : points(curve)) {
                        point.scaled.add(arc.scaled(curve)[point.part - 1]);
                        point.percent.add(arc.percent(curve)[point.part - 1]);
                    }
                }
            }
        }

        private void addAll(Group other) {
            overall.addAll(other.overall);
            for (Curve curve : Curve.values()) {
                narrativity(curve).addAll(other.narrativity(curve));
            }
            for (int i = 0; i < points.size(); i++) {
                points.get(i).scaled.addAll(other.points.get(i).scaled);
                points.get(i).percent.addAll(other.points.get(i).percent);
            }
        }
    }

    /** The group is null where the row has none. */
    void add(@Nullable String group, Arc arc) {
        if (group == null) {
            ungrouped++;
            return;
        }
        bySpelling.computeIfAbsent(group, Group::new).add(arc);
        if (bySpelling.size() > MOST_GROUPS) {
            throw new InputException(
                    "The group column has more than " + Counted.of(MOST_GROUPS, "value")
                            + ". Choose one that names conditions or genres. Each text has its own arc in any case.",
                    NarrativeArc.GROUP);
        }
    }

    /** The groups in order of first appearance, with the spellings of each united. It comes once, after the last text. */
    List<Group> finish(Consumer<String> warnings) {
        if (ungrouped > 0) {
            warnings.accept(Counted.of(ungrouped, "row has no group, and is", "rows have no group, and are")
                    + " left out of the mean arcs.");
        }
        var labels = new Labels(bySpelling.keySet());
        labels.report("group", warnings);
        List<Group> groups = labels.names().stream().map(Group::new).toList();
        bySpelling.forEach(
                (spelling, group) -> groups.get(labels.indexOf(spelling)).addAll(group));
        return groups;
    }

    static List<Point> points(List<Group> groups) {
        return groups.stream().flatMap(group -> group.points.stream()).toList();
    }

    static TableLayout<Point> layout(Confidence confidence) {
        return new TableLayout<Point>()
                .text("Group", point -> point.group.isEmpty() ? null : point.group)
                .text("Curve", point -> point.curve.label)
                .integer("Part", Point::part)
                .number("Mean", point -> point.scaled.mean())
                .number("Lower", point -> point.scaled.mean() - point.margin(confidence))
                .number("Upper", point -> point.scaled.mean() + point.margin(confidence))
                .number("Norm", point -> point.curve.norm()[point.part - 1])
                .number("Percent", point -> point.percent.mean())
                .integer("Texts", point -> point.scaled.count());
    }
}
