package org.lexitally.engine.ops.dictionary.expand;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** The user's word vectors: a column of words, and a numeric column for each dimension. */
final class VectorTable {
    private VectorTable() {}

    static void check(Columns columns) {
        if (strings(columns).length != 1 || dimensions(columns).length < 2) {
            throw new InputException(
                    "Word vectors need one string column with the words, and a numeric column for each of at least two"
                            + " dimensions. This table has " + strings(columns).length + " and "
                            + dimensions(columns).length
                            + ". Remove other columns, and split a collection into columns.",
                    Expander.VECTORS);
        }
    }

    private static int[] strings(Columns columns) {
        return IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).type() == ColumnType.TEXT)
                .toArray();
    }

    private static int[] dimensions(Columns columns) {
        return IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).type().isNumeric())
                .toArray();
    }

    /**
     * Gives each family the mean direction of its words. Of rows that fold alike the first counts, since files list
     * their words by frequency. Only the vectors of the corpus's words are held.
     */
    static Vectors read(Table table, Corpus corpus, Families families, List<Seeds> categories) {
        int words = strings(table.columns())[0];
        int[] dimensions = dimensions(table.columns());
        double[][] sums = new double[families.size()][0];
        Set<Word> seen = new HashSet<>();
        table.read(row -> {
            Cancel.check();
            Word word = corpus.fold(row.trimmed(words)).flatMap(corpus::find).orElse(null);
            if (word != null && families.of(word.number) != Families.NONE && seen.add(word)) {
                double[] vector = direction(row, dimensions);
                double[] sum = sums[families.of(word.number)];
                Arrays.setAll(vector, i -> vector[i] + (sum.length == 0 ? 0 : sum[i]));
                sums[families.of(word.number)] = vector;
            }
        });
        if (categories.stream().flatMap(seeds -> seeds.words.stream()).noneMatch(seen::contains)) {
            throw new InputException(
                    "The word vectors have none of the seeds. Give vectors for the language of the texts.",
                    Expander.VECTORS);
        }
        return Vectors.dense(sums);
    }

    private static double[] direction(Row row, int[] dimensions) {
        double[] vector = IntStream.of(dimensions).mapToDouble(row::number).toArray();
        if (!Arrays.stream(vector).allMatch(Double::isFinite)) {
            throw new InputException(
                    row.place() + ": this word vector lacks a number. Complete the row, or remove it.",
                    Expander.VECTORS);
        }
        Vectors.normalize(vector);
        return vector;
    }
}
