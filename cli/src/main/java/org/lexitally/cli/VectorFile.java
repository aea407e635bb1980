package org.lexitally.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Decimals;

/**
 * Word vectors as word2vec, GloVe and fastText write them in text: on each line a word and its numbers, with spaces
 * between them. The first line may give the numbers of words and dimensions.
 */
record VectorFile(TextFile file, int dimensions) implements Table {
    private static final Pattern SIZES = Pattern.compile("\\d+ \\d+ ?");
    private static final int SAMPLE_CHARACTERS = 100_000;

    /** It is empty where the file has another format. */
    static Optional<Table> open(TextFile file) {
        return file.start(SAMPLE_CHARACTERS)
                .lines()
                .dropWhile(SIZES.asMatchPredicate())
                .findFirst()
                .map(line -> List.of(line.strip().split(" ", -1)))
                .filter(cells -> cells.size() > 2 && cells.stream().skip(1).allMatch(Decimals::isNumber))
                .map(cells -> new VectorFile(file, cells.size() - 1));
    }

    @Override
    public Columns columns() {
        return new Columns(IntStream.rangeClosed(0, dimensions)
                .mapToObj(i -> i == 0 ? Column.text("Word") : Column.number("D" + i))
                .toList());
    }

    @Override
    public void read(Consumer<Row> action) {
        try (var lines = new BufferedReader(file.reader())) {
            long number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                if (!line.isBlank() && !(number == 1 && SIZES.matcher(line).matches())) {
                    action.accept(row(line.stripTrailing(), file.name() + ", line " + number));
                }
            }
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    /** The numbers are counted from the end, since a few words have spaces. */
    private Row row(String line, String place) {
        int[] starts = new int[dimensions + 2];
        starts[dimensions + 1] = line.length() + 1;
        for (int column = dimensions; column > 0; column--) {
            starts[column] = line.lastIndexOf(' ', starts[column + 1] - 2) + 1;
            if (starts[column] == 0) {
                throw new InputException(place + " has fewer than the " + dimensions + " numbers of the first word.");
            }
        }
        return new Row() {
            @Override
            public String text(int column) {
                return line.substring(starts[column], starts[column + 1] - 1);
            }

            @Override
            public double number(int column) {
                return Decimals.isNumber(text(column)) ? Decimals.value(text(column)) : Double.NaN;
            }

            @Override
            public String place() {
                return place;
            }
        };
    }
}
