package org.lexitally.engine.ops.score.arc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.internal.match.ScoreNames;

/** The columns that each text gains, and their cells. */
final class ArcTable {

    private final ScoreNames names;
    private final Columns scores;

    ArcTable(Columns input, String textColumn, String prefix) {

        names = new ScoreNames(prefix, input, textColumn);
        List<Column> columns = new ArrayList<>(List.of(score("Narrativity")));
        for (Curve curve : Curve.values()) {
            columns.add(score("Narrativity " + curve.label));
        }
        for (Curve curve : Curve.values()) {
            for (int part = 1; part <= Curve.PARTS; part++) {
                columns.add(score(curve.label + " " + part));
            }
        }
        scores = names.name(new Columns(columns));
    }

    private static Column score(String name) {
        return new ScoreInfo(ScoreInfo.Kind.CATEGORY, name).column(ColumnType.NUMBER);
    }

    Columns columns(Methods methods) {
        return names.withCountAndNote(scores, methods);
    }

    static void put(Arc arc, @Nullable String note, RowBuilder row) {
        row.numbers(arc.words, arc.narrativity());
        for (Curve curve : Curve.values()) {
            row.number(arc.narrativity(curve));
        }
        for (Curve curve : Curve.values()) {
            row.numbers(arc.scaled(curve));
        }
        row.text(note);
    }

    void report(Consumer<String> warnings) {
        names.report(warnings);
    }
}
