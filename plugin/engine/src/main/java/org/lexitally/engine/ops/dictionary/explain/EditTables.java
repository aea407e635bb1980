package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.entries.Review;

/** Fills the explainer's tables from the selected edits. */
record EditTables(EditSearch search, EditSelection selection) {
    /** So many of the dictionary's columns come before the evidence, and the others after it. */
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

    /** Writes the removals and the additions, by category and then by gain. No row of the dictionary comes twice. */
    void writeEdits(Context context) {
        List<ConfirmedEdit> edits = selection.accepted.stream()
                .sorted(Comparator.comparingInt(
                                (ConfirmedEdit confirmed) -> confirmed.edit().category().column)
                        .thenComparing(ConfirmedEdit.BY_GAIN))
                .toList();
        List<EditEvidence> evidence =
                Pipeline.map(context.workers(), edits, edit -> EditEvidence.of(edit.scored(), search));
        List<String> ids =
                entryIds(Review.of(context.table(DictionaryTable.INPUT)).accepted());
        TableWriter removals = context.open(Explainer.REMOVALS);
        TableWriter additions = context.open(Explainer.ADDITIONS);
        Set<Integer> removed = new HashSet<>();
        for (int i = 0; i < edits.size(); i++) {
            Edit edit = edits.get(i).edit();
            for (Entry entry : edit.rows()) {
                if (edit.adds()) {
                    write(entry, edits.get(i), evidence.get(i), additions.row());
                } else if (removed.add(search.dictionary.number(entry))) {
                    String id = ids.get(search.dictionary.number(entry));
                    write(entry, edits.get(i), evidence.get(i), removals.row().id(id));
                }
            }
        }
    }

    /** The id of each entry's row. A row with no category is blank, and gave no entry. */
    private static List<String> entryIds(Table dictionary) {
        int category = dictionary.columns().require(DictionaryTable.CATEGORY, DictionaryTable.INPUT);
        List<String> ids = new ArrayList<>();
        dictionary.read(row -> {
            if (!row.trimmed(category).isEmpty()) {
                ids.add(row.id());
            }
        });
        return ids;
    }

    private void write(Entry entry, ConfirmedEdit confirmed, EditEvidence evidence, TableWriter.RowBuilder row) {
        ScoredEdit scored = confirmed.scored();
        CategoryScores category = confirmed.edit().category();
        Stream<String> alternatives = selection.alternatives(confirmed).stream()
                .map(other -> other.edit().label());
        Stream<String> otherChanges = selection.others(confirmed.edit(), scored.change()).stream()
                .map(other -> String.format(
                        Locale.ROOT,
                        "%s (%+.3f)",
                        other.name,
                        other.icc(other.percentages(scored.change())) - other.icc));
        Row cells = DictionaryTable.of(new Dictionary(List.of(entry))).first(1).get(0);
        IntStream.range(0, NAMING_COLUMNS).forEach(column -> row.text(cells.text(column)));
        row.text(category.name)
                .number(selection.inGroup(confirmed).indexOf(confirmed) + 1)
                .numbers(scored.gain(), confirmed.heldOutGain(), category.icc, scored.icc())
                .numbers((double) evidence.matches(), evidence.share())
                .text(evidence.words())
                .text(evidence.example())
                .text(cell(alternatives, ", "))
                .text(cell(otherChanges, ", "))
                .number(entry.weight());
        IntStream.range(NAMING_COLUMNS + 1, DictionaryTable.COLUMNS.size())
                .forEach(column -> row.text(cells.text(column)));
        row.add();
    }

    private static @Nullable String cell(Stream<String> parts, String separator) {
        String text = parts.collect(Collectors.joining(separator));
        return text.isEmpty() ? null : text;
    }

    MemoryTable categories() {
        var table = new MemoryTable(CATEGORY_COLUMNS);
        ScoreChange removalsAlone = selection.removalsAlone();
        for (CategoryScores category : search.categories) {
            String whyUnexplained = category.whyUnexplained();
            table.add(
                    category.name,
                    category.icc,
                    category.icc(category.percentages(removalsAlone)),
                    category.icc(category.percentages(selection.all)),
                    whyUnexplained == null ? count(category, false) : null,
                    whyUnexplained == null ? count(category, true) : null,
                    category.languages.length,
                    category.targets.length,
                    whyUnexplained == null ? withheld(category) : "Not explained, because " + whyUnexplained + ".");
        }
        return table;
    }

    private long count(CategoryScores category, boolean adds) {
        return selection.accepted.stream()
                .map(ConfirmedEdit::edit)
                .filter(edit -> edit.category().equals(category) && edit.adds() == adds)
                .count();
    }

    /** Names the edits that would help this category at the cost of another. */
    private @Nullable String withheld(CategoryScores category) {
        return cell(
                selection.harmful.entrySet().stream()
                        .filter(harm -> harm.getKey().edit().category().equals(category))
                        .map(harm -> "Not listed, because it could lower the ICC of " + harm.getValue().name + ": "
                                + harm.getKey().edit().label() + "."),
                " ");
    }

    /** A rare category that cannot be explained is ordinary, and has only its note. */
    void warn(Consumer<String> warnings) {
        List<CategoryScores> explained = search.categories.stream()
                .filter(category -> category.whyUnexplained() == null)
                .toList();
        if (explained.isEmpty()) {
            search.categories.stream()
                    .collect(Collectors.groupingBy(
                            category -> Objects.requireNonNull(category.whyUnexplained()),
                            LinkedHashMap::new,
                            Collectors.mapping(category -> category.name, Collectors.toList())))
                    .forEach((whyUnexplained, names) -> warnings.accept("Cannot explain "
                            + Counted.listed("variable", names) + ", because " + whyUnexplained + "."));
            return;
        }
        int leftOut = search.corpus.targets.size()
                - explained.stream()
                        .mapToInt(category -> category.targets.length)
                        .min()
                        .orElseThrow();
        if (leftOut > 0) {
            warnings.accept("Left out up to " + Counted.of(leftOut, "target")
                    + " without a text with words in every language.");
        }
        long scored = search.allCategories.stream()
                .flatMapToInt(category -> IntStream.of(category.languages))
                .distinct()
                .count();
        List<String> partial = search.categories.stream()
                .filter(category -> category.languages.length < scored)
                .map(category -> category.name)
                .toList();
        if (!partial.isEmpty()) {
            warnings.accept("The ICC of " + Counted.listed("variable", partial)
                    + " compares only the languages whose dictionary has the category. Check that each language"
                    + " gives it the same name.");
        }
    }
}
