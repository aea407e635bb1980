package org.lexitally.engine.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Pipeline;

/** Fills the explainer's tables from the findings. */
final class Report {
    /** The dictionary's columns up to here open a row, and the others close it. */
    private static final int NAMING_COLUMNS = 3;

    static final Columns EDIT_COLUMNS = new Columns(
                    DictionaryTable.COLUMNS.list().subList(0, NAMING_COLUMNS))
            .plus(Columns.of(
                    Column.text("Variable"),
                    Column.integer("Rank"),
                    Column.number("Gain"),
                    Column.number("Held-Out Gain"),
                    Column.number("Tracking r"),
                    Column.number("ICC"),
                    Column.number("ICC After"),
                    Column.integer("Matches"),
                    Column.number("Share"),
                    Column.text("Words"),
                    Column.text("Example"),
                    Column.text("Alternatives")))
            .plus(new Columns(DictionaryTable.COLUMNS.list().subList(NAMING_COLUMNS, DictionaryTable.COLUMNS.size())));

    static final Columns CATEGORY_COLUMNS = Columns.of(
            Column.text("Variable"),
            Column.number("ICC"),
            Column.number("ICC After Removals"),
            Column.integer("Removals"),
            Column.integer("Additions"),
            Column.integer("Languages"),
            Column.integer("Targets"),
            Column.text("Note"));

    final MemoryTable removals = new MemoryTable(EDIT_COLUMNS);
    final MemoryTable additions = new MemoryTable(EDIT_COLUMNS);
    /** The number of the dictionary's row behind each row of the removals. */
    final Set<Integer> removed = new LinkedHashSet<>();

    private final Study study;
    private final Map<Panel, List<Finding>> byCategory;
    private final Set<String> ambiguous = new LinkedHashSet<>();
    private final Pipeline.Workers workers;

    Report(Study study, List<Finding> findings, Pipeline.Workers workers) {
        this.study = study;
        byCategory = findings.stream()
                .collect(Collectors.groupingBy(finding -> finding.edit().panel()));
        this.workers = workers;
        List<Evidence> evidence = workers.map(findings, finding -> Evidence.of(finding.trial(), study));
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            String alternatives = Alternatives.of(
                            finding.trial(), of(finding.edit().panel()))
                    .stream()
                    .map(other -> other.edit().label())
                    .collect(Collectors.joining(", "));
            if (!alternatives.isEmpty()) {
                ambiguous.add(finding.edit().panel().name);
            }
            for (Entry row : finding.edit().rows()) {
                if (finding.edit().adds()) {
                    add(row, finding, evidence.get(i), alternatives, additions);
                } else if (removed.add(study.lexicon.number(row))) {
                    add(row, finding, evidence.get(i), alternatives, removals);
                }
            }
        }
    }

    private static void add(Entry entry, Finding finding, Evidence evidence, String alternatives, MemoryTable to) {
        DictionaryTable.of(new Dictionary(List.of(entry))).read(row -> {
            List<@Nullable Object> cells = new ArrayList<>();
            for (int i = 0; i < DictionaryTable.COLUMNS.size(); i++) {
                cells.add(DictionaryTable.COLUMNS.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i));
            }
            Panel panel = finding.edit().panel();
            cells.addAll(
                    NAMING_COLUMNS,
                    Arrays.asList(
                            panel.name,
                            finding.rank(),
                            finding.trial().gain(),
                            finding.heldOutGain(),
                            finding.edit().tracking() > 0 ? finding.edit().tracking() : null,
                            panel.icc,
                            finding.trial().icc(),
                            evidence.matches(),
                            evidence.share(),
                            evidence.words(),
                            evidence.example(),
                            alternatives.isEmpty() ? null : alternatives));
            to.add(cells.toArray());
        });
    }

    MemoryTable categories(Consumer<String> warnings) {
        Map<String, Panel> repaired = repaired();
        Map<String, List<String>> obstacles = new LinkedHashMap<>();
        List<String> partial = new ArrayList<>();
        var table = new MemoryTable(CATEGORY_COLUMNS);
        int fewestTargets = study.corpus.targets.size();
        long scored = study.panels.stream()
                .flatMapToInt(panel -> IntStream.of(panel.languages))
                .distinct()
                .count();
        for (Panel panel : study.panels) {
            String obstacle = panel.obstacle();
            if (obstacle != null) {
                obstacles.computeIfAbsent(obstacle, key -> new ArrayList<>()).add(panel.name);
            } else {
                fewestTargets = Math.min(fewestTargets, panel.targets.length);
                if (panel.languages.length < scored) {
                    partial.add(panel.name);
                }
            }
            Panel after = repaired.get(panel.name);
            table.add(
                    panel.name,
                    panel.icc,
                    after == null ? null : panel.icc(after.percentages()),
                    obstacle == null ? count(panel, false) : null,
                    obstacle == null ? count(panel, true) : null,
                    panel.languages.length,
                    panel.targets.length,
                    obstacle == null ? null : "Not explained, because " + obstacle + ".");
        }
        if (fewestTargets < study.corpus.targets.size()) {
            warnings.accept("Left out up to " + Counted.of(study.corpus.targets.size() - fewestTargets, "target")
                    + " without a text with words in every language.");
        }
        if (!partial.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", partial)
                    + " compares only the languages whose dictionary has the category.");
        }
        if (!ambiguous.isEmpty()) {
            warnings.accept(
                    "Some edits for " + Counted.listed("variable", ambiguous) + " mend the same disagreement from two"
                            + " sides, and undo each other. Of an edit and its Alternatives, make only the one that is right.");
        }
        obstacles.forEach((obstacle, names) ->
                warnings.accept("Cannot explain " + Counted.listed("variable", names) + ", because " + obstacle + "."));
        return table;
    }

    private List<Finding> of(Panel panel) {
        return byCategory.getOrDefault(panel, List.of());
    }

    private long count(Panel panel, boolean adds) {
        return of(panel).stream()
                .filter(finding -> finding.edit().adds() == adds)
                .count();
    }

    /** The categories by name, from scoring the whole corpus without all the removed rows. */
    private Map<String, Panel> repaired() {
        List<Panel> panels = study.panels;
        if (!removed.isEmpty()) {
            List<Entry> rows = study.lexicon.rows;
            Scorer.Options options = study.lexicon.options();
            List<Entry> kept = IntStream.range(0, rows.size())
                    .filter(row -> !removed.contains(row))
                    .mapToObj(rows::get)
                    .toList();
            if (kept.isEmpty()) {
                return Map.of();
            }
            var scorer = new Scorer(
                    Text.COLUMNS, new Dictionary(kept), Text.options(options, Selection.ALL, options.stopWords()));
            double[][][] scores = study.corpus.score(scorer, workers);
            panels = scorer.categoryColumns().stream()
                    .map(category -> new Panel(category, scores))
                    .toList();
        }
        return panels.stream().collect(Collectors.toMap(panel -> panel.name, panel -> panel, (one, other) -> one));
    }
}
