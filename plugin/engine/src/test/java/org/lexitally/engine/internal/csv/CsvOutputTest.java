package org.lexitally.engine.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.internal.cells.Decimals;

class CsvOutputTest {
    private static String written(CsvLine line) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var csv = new CsvOutput(bytes);
        csv.line(line);
        csv.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    @Test
    void onlyACellWithASeparatorQuoteOrLineBreakIsQuoted() throws IOException {
        var line = new CsvLine(1)
                .text("a b")
                .text("é,")
                .text("\"")
                .text("x\ry")
                .text(null)
                .text("😀");
        assertThat(written(line)).isEqualTo("a b,\"é,\",\"\"\"\",\"x\ry\",,😀\n");
    }

    @Test
    void noLineLooksLikeAComment() throws IOException {
        assertThat(written(new CsvLine(2).text("#a").text("#b"))).isEqualTo("\"#a\",#b\n");
    }

    @Property(seed = "9", tries = 300)
    void everyTextReadsBackAsItself(
            @ForAll @Size(min = 2, max = 4) List<@Chars({'a', ',', '"', '\n', '\r', '#', ' ', 'é'}) String> cells)
            throws IOException {
        var line = new CsvLine(1);
        cells.forEach(line::text);
        try (var records = CsvReader.builder().ofCsvRecord(written(line))) {
            assertThat(records.stream().map(CsvRecord::getFields)).containsExactly(cells);
        }
    }

    @Property(seed = "14", tries = 1000)
    void aFileHoldsNoFormulaAndReadsBackAsItWas(
            @ForAll @Size(min = 1, max = 4)
                    List<@StringLength(max = 4) @Chars({'a', '=', '-', '@', ',', '"', '\n', '\t'}) String> drawn,
            @ForAll boolean tabs)
            throws IOException {
        List<String> texts = drawn.stream().map(text -> text + "z").toList();
        // Lines of a text that hold tabs can look like rows, which the reader refuses as ambiguous.
        Assume.that(!tabs || texts.stream().noneMatch(text -> text.contains("\t") && text.contains("\n")));
        var bytes = new ByteArrayOutputStream();
        var csv = new CsvOutput(bytes, tabs ? CsvOutput.Style.TSV_FILE : CsvOutput.Style.CSV_FILE);
        csv.row(new String[] {"id", "text", "score"});
        texts.forEach(text -> csv.line(new CsvLine(3).text("-1").text(text).number(-0.5)));
        csv.flush();
        String file = bytes.toString(StandardCharsets.UTF_8);
        try (var records = CsvReader.builder().fieldSeparator(tabs ? '\t' : ',').ofCsvRecord(file)) {
            assertThat(records.stream().skip(1))
                    .allSatisfy(cells ->
                            assertThat(String.join("|", cells.getFields())).matches("(?s)-1\\|[^=@\t-].*\\|-0.5"));
        }
        List<String> read = new ArrayList<>();
        CsvTable.open(
                        Typed.file(tabs ? "a.tsv" : "a.csv", file),
                        columns -> columns.find("text").isPresent(),
                        CsvTable.ShortRows.ARE_REFUSED,
                        warning -> {})
                .read(row -> read.add(row.text(1)));
        assertThat(read).isEqualTo(texts);
    }

    @Test
    void numbersHaveTheFewestDigits() throws IOException {
        var line = new CsvLine(1);
        DoubleStream.of(0, -0.0, 12, 0.1, Double.NaN, 2e23, -Double.MIN_NORMAL).forEach(line::number);
        assertThat(written(line)).isEqualTo("0,0,12,0.1,,2.0E23,-2.2250738585072014E-308\n");
    }

    @Property(seed = "9", tries = 500)
    void everyNumberReadsBackAsItself(@ForAll long bits) throws IOException {
        double value = Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L);
        if (Double.isFinite(value) && value != 0) {
            String text = written(new CsvLine(1).number(value)).strip();
            assertThat(Double.parseDouble(text)).isEqualTo(value);
            assertThat(Decimals.value(text)).isEqualTo(value);
        }
    }
}
