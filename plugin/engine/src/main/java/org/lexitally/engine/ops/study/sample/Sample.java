package org.lexitally.engine.ops.study.sample;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;

/** The drawn rows, shuffled and then numbered, so that neither a place on a sheet nor an id tells anything of a score. */
public final class Sample {
    /** Without vowels, a code spells no word and no month. */
    private static final String CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int CODE_LENGTH = 4;

    /** An input row that was drawn. Its weight is the number of rows that it stands for. */
    record Item(Row row, String stratum, double weight) {}

    private final List<Item> items;
    private final int textColumn;
    private final ValidationSample.Options options;
    private final String idFormat;
    private final long sheetSeed;

    Sample(List<Item> drawn, int textColumn, ValidationSample.Options options, UniformRandomProvider random) {
        items = new ArrayList<>(drawn);
        this.textColumn = textColumn;
        this.options = options;
        ListSampler.shuffle(random, items);
        sheetSeed = random.nextLong();
        idFormat = code() + "-%0" + digits(items.size()) + "d";
    }

    private static int digits(int number) {
        return String.valueOf(number).length();
    }

    /** Another sample gets other ids, so that ratings cannot be joined to the wrong key. */
    private String code() {
        var checksum = new CRC32();
        items.forEach(
                item -> checksum.update((item.row().trimmed(textColumn) + '\n').getBytes(StandardCharsets.UTF_8)));
        var code = new StringBuilder();
        for (long rest = checksum.getValue(); code.length() < CODE_LENGTH; rest /= CODE_LETTERS.length()) {
            code.append(CODE_LETTERS.charAt((int) (rest % CODE_LETTERS.length())));
        }
        return code.toString();
    }

    private String id(int item) {
        return String.format(Locale.ROOT, idFormat, item + 1);
    }

    /** Hands over each row of the key: its cells in {@link ValidationSample#KEY_COLUMNS}, and the input's row. */
    public void key(BiConsumer<Row, Row> action) {
        var key = new MemoryTable(ValidationSample.KEY_COLUMNS);
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            key.add(id(i), item.stratum(), item.weight());
            action.accept(key.rows().get(i), item.row());
        }
    }

    /** All raters' sheets, one after the other. Only one is held at a time. */
    public Table sheets() {
        return new Table() {
            @Override
            public Columns columns() {
                return ValidationSample.SHEET_COLUMNS;
            }

            @Override
            public void read(Consumer<Row> action) {
                UniformRandomProvider random = new SplittableRandom(sheetSeed)::nextLong;
                for (int rater = 1; rater <= options.raters(); rater++) {
                    writeSheet(
                            String.format(Locale.ROOT, "Rater %0" + digits(options.raters()) + "d", rater),
                            random,
                            action);
                }
            }
        };
    }

    private void writeSheet(String rater, UniformRandomProvider random, Consumer<Row> action) {
        List<Integer> order = IntStream.range(0, items.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        if (options.shufflesEachSheet()) {
            ListSampler.shuffle(random, order);
        }
        var sheet = new MemoryTable(ValidationSample.SHEET_COLUMNS);
        for (int item : order) {
            sheet.add(
                    rater,
                    id(item),
                    SheetText.of(Objects.requireNonNull(items.get(item).row().text(textColumn))),
                    null);
            action.accept(sheet.rows().get(sheet.rows().size() - 1));
        }
    }
}
