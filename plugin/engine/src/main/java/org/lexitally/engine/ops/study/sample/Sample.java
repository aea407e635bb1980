package org.lexitally.engine.ops.study.sample;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.TableWriter;

/** The drawn rows, shuffled and then numbered, so that neither a place on a sheet nor an id tells anything of a score. */
final class Sample {
    /** Without vowels, a code spells no word and no month. */
    private static final String CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int CODE_LENGTH = 4;

    /** An input row that was drawn. Its weight is the number of rows that it stands for. */
    record Item(Row row, String stratum, double weight) {}

    private final List<Item> items;
    private final int textColumn;
    private final String idFormat;

    Sample(List<Item> shuffled, int textColumn) {
        items = shuffled;
        this.textColumn = textColumn;
        idFormat = code() + "-%0" + digits(items.size()) + "d";
    }

    private static int digits(int number) {
        return String.valueOf(number).length();
    }

    /** The letters that all ids start with. They come from the texts, so that ratings cannot be joined to the wrong key. */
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

    void writeKey(TableWriter key) {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            key.row(item.row())
                    .text(id(i))
                    .text(item.stratum())
                    .number(item.weight())
                    .add();
        }
    }

    /** All raters' sheets, one after the other. */
    void writeSheets(TableWriter sheets, int raters, boolean shufflesEach, long seed) {
        UniformRandomProvider random = new SplittableRandom(seed)::nextLong;
        for (int rater = 1; rater <= raters; rater++) {
            String name = String.format(Locale.ROOT, "Rater %0" + digits(raters) + "d", rater);
            List<Integer> order =
                    IntStream.range(0, items.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
            if (shufflesEach) {
                ListSampler.shuffle(random, order);
            }
            for (int item : order) {
                String text = Objects.requireNonNull(items.get(item).row().text(textColumn));
                sheets.row()
                        .text(name)
                        .text(id(item))
                        .text(SheetText.of(text))
                        .text(null)
                        .add();
            }
        }
    }
}
