package org.lexitally.engine.ops.score.arc;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.ops.score.arc.MeanArcs.Group;

/** The view: the plot, each group's mean narrativity, and the methods. */
final class ArcPage {

    private ArcPage() {}

    static String html(Plot plot, List<Group> groups, MethodsParagraph methods) {
        var page = new HtmlPage("Narrative arc");
        page.plot(plot);
        page.heading(2, "Mean narrativity");
        page.paragraph("Narrativity is 100 where a curve has the shape of its norm, and negative where it runs against"
                + " it. Chance gives about 12 overall and 29 in staging."
                + " The norms come from English stories, and other languages may tell theirs differently. SDs are"
                + " in brackets. Texts counts those that have all three curves.");
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("Group", "Texts", "Narrativity"),
                        Stream.of(Curve.values()).map(curve -> curve.title))
                .toList());
        for (Group group : groups) {
            rows.add(Stream.concat(
                            Stream.of(
                                    group.name.isEmpty() ? "All" : group.name,
                                    String.valueOf(group.overall.count()),
                                    meanAndSd(group.overall)),
                            Stream.of(Curve.values()).map(curve -> meanAndSd(group.narrativity(curve))))
                    .toList());
        }
        page.table(rows);
        methods.addTo(page);
        return page.body();
    }

    private static String meanAndSd(Moments values) {
        if (values.count() == 0) {
            return "";
        }
        return Lettering.figure(values.mean()) + (values.count() > 1 ? " (" + Lettering.figure(values.sd()) + ")" : "");
    }
}
