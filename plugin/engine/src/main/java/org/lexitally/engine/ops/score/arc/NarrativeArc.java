package org.lexitally.engine.ops.score.arc;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.scoring.ScoringSettings.PREFIX;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.match.Batches;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.TextSettings;

/**
 * The narrative arc of Boyd, Blackburn and Pennebaker (2020): how staging, plot progression and cognitive tension rise
 * and fall over five parts of each text, and how closely they follow the course of English stories.
 */
public final class NarrativeArc implements Operation.Job {
    public static final Setting<String> GROUP =
            Setting.column("group", "Group column", "Gives each of its groups a mean arc. Default: one for all texts.");
    public static final Setting<List<String>> STAGING = Setting.of(
            "staging", "Staging categories", List.of(), "Count these, in place of articles and prepositions.");
    public static final Setting<List<String>> PROGRESSION = Setting.of(
            "progression",
            "Progression categories",
            List.of(),
            "Count these, in place of pronouns, auxiliary verbs, negations, conjunctions and adverbs.");
    public static final Setting<List<String>> TENSION =
            Setting.of("tension", "Tension categories", List.of(), "Count these, in place of cognitive processes.");
    public static final Setting<Integer> MIN_WORDS = Setting.of(
            TableSettings.MIN_WORDS.key(), TableSettings.MIN_WORDS.title(), 100, "A text with fewer words has no arc.");

    public static final Output ARCS =
            Output.of("arcs", Output.Kind.EACH_ROW, "each text with its narrativity and its three curves.");
    public static final Output MEANS = Output.table("means", "each group's mean of each curve in each part.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the mean arcs here, as PNG or SVG.");
    public static final Output PAGE =
            Output.page("Also write the mean narrativity, the plot and the methods here, as HTML.");

    public static final Operation OPERATION = Operation.of(NarrativeArc::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT)
            .takes(TextSettings.ALL)
            .takes(GROUP, STAGING, PROGRESSION, TENSION, MIN_WORDS, CONFIDENCE, PREFIX)
            .writes(ARCS, MEANS, PLOT, PAGE)
            .givesMethods();

    private record Measured(Row row, Arc arc) {}

    private final ArcTable arcs;
    private final TextInput input;
    private final int leastWords;
    private final Confidence confidence;

    /** It is −1 where all texts are one group. */
    private final int groupColumn;

    /** Null in a plan that does not have the dictionary's rows. */
    private final @Nullable Scorer scorer;

    private final List<CurveCategories> curves;

    private NarrativeArc(Context context) {
        Columns table = context.columns(TextSettings.TEXTS);
        Scorer.Options options = Scorer.Options.of(context, Unit.COUNT);
        input = Scorer.check(table, options);
        leastWords = Refusals.atLeast(context.settings(), MIN_WORDS, 0);
        confidence = new Confidence(context.get(CONFIDENCE));
        String group = context.get(GROUP);
        groupColumn = Labels.optionalColumn(table, context.settings(), GROUP);
        if (groupColumn == input.textColumn()) {
            throw Refusals.twoRoles(group, "texts", "groups", GROUP);
        }
        context.plan(MEANS, Schema.of(MeanArcs.layout(confidence).columns()).labels(table, group, "Group"));
        String textColumn = table.get(input.textColumn()).name();
        arcs = new ArcTable(table, textColumn, context.get(PREFIX));
        Dictionary dictionary = DictionaryTable.preview(context).orElse(null);
        scorer = dictionary == null ? null : new Scorer(table, dictionary, options);
        curves = dictionary == null || scorer == null
                ? List.of()
                : CurveCategories.of(context.settings(), dictionary, scorer);
        // The methods hash the whole dictionary, so they are made only where somebody reads them.
        Methods methods = scorer == null || !context.keepsProperties()
                ? new Methods(textColumn, "", "")
                : scorer.methods(ownSettings());
        context.plan(ARCS, Schema.copyOf(table).plus(arcs.columns(methods)));
        context.publish(Methods.PARAGRAPH, () -> "");
    }

    /** What the score columns carry of this operation's settings. */
    private Map<String, Object> ownSettings() {
        Map<String, Object> settings = new LinkedHashMap<>(Map.of("method", "narrative arc"));
        for (CurveCategories categories : curves) {
            settings.put(
                    categories.curve.label.toLowerCase(Locale.ROOT),
                    categories.names().isEmpty() ? "nothing" : String.join(", ", categories.names()));
        }
        settings.put("minimum of words", Math.max(leastWords, Curve.PARTS));
        return settings;
    }

    private MethodsParagraph paragraph(Gaps gaps, String group) {
        MethodsParagraph paragraph =
                MethodsParagraph.of(Objects.requireNonNull(scorer).methods(ownSettings()));
        gaps.ofLanguages().forEach(paragraph::add);
        return paragraph.add("Mean arcs" + (group.isEmpty() ? "" : " by " + group) + " weigh each text the same, and"
                + " have " + Lettering.percent(confidence.level()) + " confidence intervals from the t distribution.");
    }

    /** Reads the texts once, and holds only the groups' means. */
    @Override
    public void run(Context context) {
        Scorer known = Objects.requireNonNull(scorer);
        var gaps = new Gaps(curves, leastWords);
        var means = new MeanArcs();
        TableWriter writer = context.open(ARCS);
        int cells = context.planned(ARCS).orElseThrow().fields().size();
        Batches.<Row, Measured>run(
                context.table(TextSettings.TEXTS, 0.95)::read,
                row -> 2 * cells + known.see(row).length(),
                context.workers(),
                () -> {
                    var counter = new ArcCounter(known, input, curves, leastWords);
                    return row -> new Measured(row, counter.count(row));
                },
                text -> {
                    TableWriter.RowBuilder row = writer.row(text.row);
                    ArcTable.put(text.arc, gaps.add(text.arc, known.language(text.row)), row);
                    row.add();
                    means.add(groupColumn < 0 ? "" : Labels.read(text.row, groupColumn), text.arc);
                });
        known.finish();
        known.reportEntries(context::warn);
        arcs.report(context::warn);
        gaps.report(context::warn);
        summarize(means.finish(context::warn), () -> paragraph(gaps, context.get(GROUP)), context);
    }

    private void summarize(List<MeanArcs.Group> groups, Supplier<MethodsParagraph> paragraph, Context context) {
        context.publish(Methods.PARAGRAPH, () -> paragraph.get().text());
        context.write(MEANS, () -> MeanArcs.layout(confidence).table(MeanArcs.points(groups)));
        context.drawAndShow(
                PLOT,
                () -> new ArcPlot(groups, confidence).draw(),
                PAGE,
                plot -> ArcPage.html(plot, groups, paragraph.get()));
    }
}
