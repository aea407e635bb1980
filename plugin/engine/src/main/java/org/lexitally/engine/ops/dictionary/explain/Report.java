package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Pipeline;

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
                    Column.number("ICC"),
                    Column.number("ICC After"),
                    Column.integer("Matches"),
                    Column.number("Share"),
                    Column.text("Words"),
                    Column.text("Example"),
                    Column.text("Alternatives"),
                    Column.text("Other Changes")))
            .plus(new Columns(DictionaryTable.COLUMNS.list().subList(NAMING_COLUMNS, DictionaryTable.COLUMNS.size())));

    static final Columns CATEGORY_COLUMNS = Columns.of(
            Column.text("Variable"),
            Column.number("ICC"),
            Column.number("ICC After Removals"),
            Column.number("ICC After All Edits"),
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
    private final Repair repair;

    Report(Study study, Repair repair, Workers workers) {
        this.study = study;
        this.repair = repair;
        List<Explanation> findings = repair.accepted.stream()
                .sorted(Comparator.comparingInt(
                                (Explanation finding) -> finding.edit().panel().column)
                        .thenComparing(Explanation.BY_GAIN))
                .toList();
        List<List<@Nullable Object>> reasons = Pipeline.map(workers, findings, this::reasons);
        for (int i = 0; i < findings.size(); i++) {
            Edit edit = findings.get(i).edit();
            for (Entry row : edit.rows()) {
                if (edit.adds()) {
                    add(row, reasons.get(i), additions);
                } else if (removed.add(study.lexicon.number(row))) {
                    add(row, reasons.get(i), removals);
                }
            }
        }
    }

    /** The cells of a finding that stand between the dictionary's. */
    private List<@Nullable Object> reasons(Explanation finding) {
        Trial trial = finding.trial();
        Panel panel = finding.edit().panel();
        Evidence evidence = Evidence.of(trial, study);
        return Arrays.asList(
                panel.name,
                repair.inField(finding).indexOf(finding) + 1,
                trial.gain(),
                finding.heldOutGain(),
                panel.icc,
                trial.icc(),
                evidence.matches(),
                evidence.share(),
                evidence.words(),
                evidence.example(),
                cell(
                        repair.alternatives(finding).stream()
                                .map(other -> other.edit().label()),
                        ", "),
                cell(
                        repair.others(finding.edit(), trial.change()).stream()
                                .map(other -> String.format(
                                        Locale.ROOT,
                                        "%s (%+.3f)",
                                        other.name,
                                        other.icc(other.percentages(trial.change())) - other.icc)),
                        ", "));
    }

    private static @Nullable String cell(Stream<String> parts, String separator) {
        String text = parts.collect(Collectors.joining(separator));
        return text.isEmpty() ? null : text;
    }

    private static void add(Entry entry, List<@Nullable Object> reasons, MemoryTable to) {
        DictionaryTable.of(new Dictionary(List.of(entry))).read(row -> {
            List<@Nullable Object> cells = new ArrayList<>();
            for (int i = 0; i < DictionaryTable.COLUMNS.size(); i++) {
                cells.add(DictionaryTable.COLUMNS.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i));
            }
            cells.addAll(NAMING_COLUMNS, reasons);
            to.add(cells.toArray());
        });
    }

    MemoryTable categories(Consumer<String> warnings) {
        var table = new MemoryTable(CATEGORY_COLUMNS);
        Change removalsAlone = repair.removalsAlone();
        for (Panel panel : study.panels) {
            String obstacle = panel.obstacle();
            table.add(
                    panel.name,
                    panel.icc,
                    panel.icc(panel.percentages(removalsAlone)),
                    panel.icc(panel.percentages(repair.all)),
                    obstacle == null ? count(panel, false) : null,
                    obstacle == null ? count(panel, true) : null,
                    panel.languages.length,
                    panel.targets.length,
                    obstacle == null ? withheld(panel) : "Not explained, because " + obstacle + ".");
        }
        warn(warnings);
        return table;
    }

    private long count(Panel panel, boolean adds) {
        return repair.accepted.stream()
                .map(Explanation::edit)
                .filter(edit -> edit.panel().equals(panel) && edit.adds() == adds)
                .count();
    }

    /** Names the edits that would help this category at the cost of another. */
    private @Nullable String withheld(Panel panel) {
        return cell(
                repair.harmful.entrySet().stream()
                        .filter(harm -> harm.getKey().edit().panel().equals(panel))
                        .map(harm -> "Not listed, because it could lower the ICC of " + harm.getValue().name + ": "
                                + harm.getKey().edit().label() + "."),
                " ");
    }

    /** A rare category that cannot be explained is ordinary, and has only its note. */
    private void warn(Consumer<String> warnings) {
        List<Panel> explained =
                study.panels.stream().filter(panel -> panel.obstacle() == null).toList();
        if (explained.isEmpty()) {
            study.panels.stream()
                    .collect(Collectors.groupingBy(
                            panel -> Objects.requireNonNull(panel.obstacle()),
                            LinkedHashMap::new,
                            Collectors.mapping(panel -> panel.name, Collectors.toList())))
                    .forEach((obstacle, names) -> warnings.accept(
                            "Cannot explain " + Counted.listed("variable", names) + ", because " + obstacle + "."));
            return;
        }
        int leftOut = study.corpus.targets.size()
                - explained.stream()
                        .mapToInt(panel -> panel.targets.length)
                        .min()
                        .orElseThrow();
        if (leftOut > 0) {
            warnings.accept("Left out up to " + Counted.of(leftOut, "target")
                    + " without a text with words in every language.");
        }
        long scored = study.allPanels.stream()
                .flatMapToInt(panel -> IntStream.of(panel.languages))
                .distinct()
                .count();
        List<String> partial = study.panels.stream()
                .filter(panel -> panel.languages.length < scored)
                .map(panel -> panel.name)
                .toList();
        if (!partial.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", partial)
                    + " compares only the languages whose dictionary has the category. Check that each language"
                    + " gives it the same name.");
        }
    }
}
