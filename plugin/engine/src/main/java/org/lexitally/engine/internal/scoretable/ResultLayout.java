package org.lexitally.engine.internal.scoretable;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.DetectedLanguage;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.internal.match.ScoreNames;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.scoring.TextLayout;

/**
 * The columns of the result, and the cells of its rows. A row starts with the input's columns or its group's, and
 * then has one block of scores, or one for each text column.
 */
final class ResultLayout {
    /** Whether the texts of a row share their scores. */
    final boolean joined;

    /** Whether each text column has rows of its own. */
    final boolean inRows;

    private final Columns input;
    private final TextColumns texts;
    private final Groups groups;
    private final String prefix;
    private final boolean sideBySide;
    private final boolean hasLanguage;
    private final List<ScoreNames> names = new ArrayList<>();

    /** Puts the scores of a pool into a row. */
    @FunctionalInterface
    interface Scores {
        void put(Pool pool, RowBuilder row);
    }

    ResultLayout(Columns input, TextColumns texts, Groups groups, Settings settings) {
        this.input = input;
        this.texts = texts;
        this.groups = groups;
        prefix = settings.get(ScoringSettings.PREFIX).stripLeading();
        TextLayout layout = texts.names.size() > 1 ? settings.get(TableSettings.LAYOUT) : null;
        sideBySide = layout == TextLayout.SIDE_BY_SIDE;
        inRows = layout == TextLayout.ROWS;
        joined = layout == TextLayout.JOINED;
        hasLanguage = texts.detects || (inRows && texts.haveOwnLanguages);
    }

    /** Whether scores may come from several texts. */
    boolean pools() {
        return joined || !groups.isEmpty();
    }

    /** How many sets of scores a row of the input or a group has. */
    int sets() {
        return joined ? 1 : texts.names.size();
    }

    /** What has one set of scores, for warnings. */
    String scoredUnit() {
        return groups.isEmpty() ? (sets() == 1 ? "row" : "text") : (sets() == 1 ? "group" : "pooled text");
    }

    /**
     * @param scores gives the score columns, under the names that a function gives them
     * @param methods null where the columns are not to carry them
     */
    Schema schema(Function<UnaryOperator<Columns>, Columns> scores, @Nullable Methods methods) {
        names.clear();
        Schema schema = start();
        String together = inRows && groups.isEmpty()
                ? schema.columns().get(schema.fields().size() - 1).name()
                : textNames();
        if (sideBySide && pools()) {
            schema = plus(schema, Column.integer("Texts"));
        }
        for (String text : sideBySide ? texts.names : List.of(together)) {
            String own = sideBySide ? text + "_" : "";
            if (pools()) {
                schema = plus(schema, Column.integer(own + "Texts"));
            }
            if (hasLanguage) {
                Column language =
                        !pools() ? DetectedLanguage.columns(Columns.of(), text).get(0) : Column.text("language");
                schema = plus(schema, language.named(own + language.name()));
            }
            var block = new ScoreNames(prefix + own, schema.columns(), text);
            names.add(block);
            Columns named = scores.apply(block::name);
            schema = schema.plus(methods == null ? named : ScorerMethods.stamp(named, methods.withText(text)));
        }
        return schema;
    }

    /** {@link Guess} knows the columns that name a row and a text column, and takes them for target and rater. */
    private Schema start() {
        if (groups.isEmpty()) {
            Schema copied = new Schema(Schema.copyOf(input).fields().stream()
                    .filter(field ->
                            !inRows || !texts.names.contains(field.column().name()))
                    .toList());
            return inRows
                    ? plus(copied, Column.text("Source Row"), Column.text("Text Column"), Column.text("text"))
                    : copied;
        }
        Schema labels =
                Schema.of(new Columns(groups.names.stream().map(Column::text).toList()));
        for (String name : groups.names) {
            labels = labels.labels(input, name, name);
        }
        return inRows ? plus(labels, Column.text("Source Group"), Column.text("Text Column")) : labels;
    }

    private static Schema plus(Schema schema, Column... more) {
        return schema.plus(Columns.of(more).distinctFrom(schema.columns()));
    }

    /** The result's rows for the counted texts of one row of the input. */
    List<RowBuilder> rows(List<Text> ofRow, TableWriter writer, Scores scores) {
        Row source = ofRow.get(0).row;
        if (inRows) {
            return ofRow.stream()
                    .map(text -> block(
                            writer.row(source)
                                    .id(source.id() + "_" + (text.column + 1))
                                    .text(source.id())
                                    .text(texts.names.get(text.column))
                                    .text(text.content),
                            alone(text),
                            scores))
                    .toList();
        }
        RowBuilder row = writer.row(source);
        if (joined) {
            var pool = new Pool();
            ofRow.forEach(pool::add);
            return List.of(block(row, pool, scores));
        }
        for (Text text : ofRow) {
            block(row, alone(text), scores);
        }
        return List.of(row);
    }

    /** A text that has its own scores shows its language even where that has no dictionary. */
    private static Pool alone(Text text) {
        Pool pool = new Pool().add(text);
        pool.addLanguage(text.language);
        return pool;
    }

    /** Writes the result's rows for the group with this number, from 1. */
    void write(long number, List<String> labels, List<Pool> pools, TableWriter writer, Scores scores) {
        if (inRows) {
            for (int i = 0; i < pools.size(); i++) {
                RowBuilder row = labelled(labels, writer).text("Group" + number).text(texts.names.get(i));
                block(row, pools.get(i), scores).add();
            }
        } else {
            write(labels, pools, writer, scores);
        }
    }

    /** Writes the one row of a group, unless the result is {@link #inRows}. */
    void write(List<String> labels, List<Pool> pools, TableWriter writer, Scores scores) {
        RowBuilder row = labelled(labels, writer);
        if (sideBySide) {
            row.number((double) pools.stream().mapToLong(pool -> pool.texts).sum());
        }
        pools.forEach(pool -> block(row, pool, scores));
        row.add();
    }

    private static RowBuilder labelled(List<String> labels, TableWriter writer) {
        RowBuilder row = writer.row();
        labels.forEach(label -> row.text(label.isEmpty() ? null : label));
        return row;
    }

    private RowBuilder block(RowBuilder row, Pool pool, Scores scores) {
        if (pools()) {
            row.number((double) pool.texts);
        }
        if (hasLanguage) {
            row.text(pool.languages());
        }
        scores.put(pool, row);
        return row;
    }

    /** For the methods: the text columns, and how they were pooled. */
    String describe() {
        return (texts.names.size() == 1 ? "text column: " : "text columns: ")
                + textNames()
                + (groups.isEmpty() ? "" : "; pooled by: " + pooledBy());
    }

    String textNames() {
        return String.join(joined ? " + " : ", ", texts.names);
    }

    /** The columns by which texts are pooled, or an empty string. */
    String pooledBy() {
        return String.join(", ", groups.names);
    }

    void report(Consumer<String> warnings) {
        names.forEach(block -> block.report(warnings));
    }
}
