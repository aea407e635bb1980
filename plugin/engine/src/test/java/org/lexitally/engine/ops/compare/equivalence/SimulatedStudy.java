package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.dictionary.Category;

/**
 * Simulated scores of documents in English, Dutch and Portuguese, with an SD of about 1 between documents.
 *
 * <ul>
 *   <li>{@code joy} and {@code work} agree, but for a little noise.
 *   <li>{@code article} is 1.5 higher in each language than in the one before, and {@code fear} 1 higher in Portuguese.
 *   <li>{@code luck} is drawn anew for each translation.
 *   <li>{@code anger} follows {@code joy}, but runs against it in Portuguese.
 * </ul>
 */
final class SimulatedStudy {
    static final List<String> LANGUAGES = List.of("en", "nl", "pt");
    static final List<String> CATEGORIES = List.of("article", "joy", "work", "fear", "luck", "anger");

    /** The document, the language, and then the categories. Tests may change them. */
    final List<Object[]> rows = new ArrayList<>();

    final List<Column> columns = new ArrayList<>(List.of(Column.text("document"), Column.text("language")));

    SimulatedStudy(int documents, long seed) {
        CATEGORIES.forEach(name -> columns.add(Column.number(name)));
        var random = new Random(seed);
        for (int document = 1; document <= documents; document++) {
            double article = random.nextGaussian();
            double joy = random.nextGaussian();
            double work = random.nextGaussian();
            double fear = 0.6 * article + 0.8 * random.nextGaussian();
            for (int language = 0; language < LANGUAGES.size(); language++) {
                boolean portuguese = language == 2;
                double[] scores = {
                    article + 1.5 * language,
                    joy,
                    work,
                    fear + (portuguese ? 1 : 0),
                    random.nextGaussian(),
                    portuguese ? -joy : joy
                };
                Stream<Object> noisy = DoubleStream.of(scores)
                        .mapToObj(score -> Math.round(100 * (5 + score + 0.3 * random.nextGaussian())) / 100.0);
                rows.add(Stream.concat(Stream.of("doc" + document, LANGUAGES.get(language)), noisy)
                        .toArray());
            }
        }
    }

    /** Gives a column this value in the rows that pass the test. */
    SimulatedStudy set(String column, Predicate<Object[]> where, Object value) {
        int index = new Columns(columns).names().indexOf(column);
        rows.stream().filter(where).forEach(row -> row[index] = value);
        return this;
    }

    /** Gives the categories these paths, as a scorer in KNIME does. */
    SimulatedStudy withPaths(String... paths) {
        for (int i = 0; i < paths.length; i++) {
            String name = Category.parse(paths[i]).name();
            columns.set(
                    2 + i,
                    new ScoreInfo(ScoreInfo.Kind.CATEGORY, name, paths[i], "percent", Methods.UNKNOWN)
                            .column(ColumnType.NUMBER));
        }
        return this;
    }

    MemoryTable table() {
        var table = new MemoryTable(new Columns(columns));
        rows.forEach(table::add);
        return table;
    }

    Run run() {
        return Run.of(Equivalence.OPERATION).with(Equivalence.SCORES, table());
    }

    /** Every cell of an output, as text. */
    static List<List<String>> cells(Run.Result result, Output output) {
        MemoryTable table = result.table(output);
        return table.columns().names().stream().map(name -> texts(table, name)).toList();
    }
}
