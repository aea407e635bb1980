package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.file.TextFile;

/** Archives of posts. The dictionary has the one entry happ*, and each count can be made by eye. */
class PackedInputTest {
    private static final String FIRST = "{\"id\":\"a\",\"body\":\"so happy\",\"media\":null}\n";
    private static final String SECOND = "{\"body\":\"no\",\"id\":\"b\",\"media\":{\"type\":\"gif\"},\"tags\":[1]}\n";

    /** What {@code echo '{"body":"so happy"}' | zstd --long=31} gives with Zstandard 1.5.4. */
    private static final String LONG_WINDOW = "28b52ffd04a8a100007b22626f6479223a22736f206861707079227d0a83ad17a8";

    @TempDir
    Path folder;

    @BeforeEach
    void writeDictionary() throws IOException {
        Files.writeString(folder.resolve("en.dic"), "%\n1\tjoy\n%\nhapp*\t1\n");
    }

    /** Each part is a frame or a member of its own, as when archives are joined end to end. */
    private static byte[] pack(String name, String... parts) throws IOException {
        var bytes = new ByteArrayOutputStream();
        for (String part : parts) {
            try (OutputStream packer = name.endsWith(".gz")
                    ? new GZIPOutputStream(bytes)
                    : new ZstdOutputStream(bytes).setChecksum(true)) {
                packer.write(part.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private void write(String name, String... parts) throws IOException {
        Files.write(folder.resolve(name), pack(name, parts));
    }

    private Ran score(String input, String arguments) {
        return Ran.of(input, Ran.words("score --dictionary en=~/en.dic --unit count " + arguments, folder));
    }

    /** The lines of the result, up to the column WC. */
    private static List<String> rows(Ran ran) {
        return ran.expecting(0)
                .lines()
                .map(line -> line.replaceFirst("(,[^,]*){12}$", ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"RC_2020-01.zst", "2020.01.31.gz", "posts.jsonl.zst", "posts.txt.gz"})
    void allFramesAreReadAsJsonLines(String name) throws IOException {
        write(name, FIRST, "", SECOND);

        assertThat(rows(score("", "~/" + name)))
                .containsExactly("id,body,media,media.type,tags,WC", "a,so happy,,,,2", "b,no,,gif,[1],1");
    }

    @Test
    void theLongestWindowIsRead() throws IOException {
        Files.write(folder.resolve("RC.zst"), HexFormat.of().parseHex(LONG_WINDOW));

        assertThat(rows(score("", "~/RC.zst"))).containsExactly("body,WC", "so happy,2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"posts.csv.zst", "posts.zst", "posts.gz"})
    void csvIsUnpackedToo(String name) throws IOException {
        write(name, "id,text\n1,so hap", "py\n");

        assertThat(rows(score("", "~/" + name))).containsExactly("id,text,WC", "1,so happy,2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"posts.zst", "posts.gz"})
    void aCutAnywhereWithinAFrameIsNoticed(String name) throws IOException {
        byte[] whole = pack(name, FIRST, SECOND);
        int betweenFrames = pack(name, FIRST).length;
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            TextFile file = ZstdFile.unpacked(new TextFile(name, () -> new ByteArrayInputStream(cut), UTF_8));
            if (length != betweenFrames) {
                assertThatIOException().as("%d bytes", length).isThrownBy(() -> {
                    try (Reader text = file.reader()) {
                        text.transferTo(Writer.nullWriter());
                    }
                });
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"posts.zst", "posts.gz"})
    void aDamagedLaterFrameLeavesNoResult(String name) throws IOException {
        String many = FIRST.repeat(10_000);
        byte[] bytes = pack(name, many, SECOND);
        bytes[pack(name, many).length] ^= 1;
        Files.write(folder.resolve(name), bytes);

        Ran ran = score("", "--fields id,body --out ~/out.csv ~/" + name);

        ran.expecting(2);
        assertThat(ran.err()).contains(name + " cannot be unpacked to its end");
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }

    @Test
    void anObjectWhoseKeysKeepChangingStaysJson() throws IOException {
        write(
                "RS.zst",
                IntStream.range(0, 11_000)
                        .mapToObj(i -> "{\"body\":\"x\",\"pictures\":{\"p" + i + "\":{\"y\":1}},\"user\":{\"id\":7}}\n")
                        .collect(Collectors.joining()));

        assertThat(rows(score("", "~/RS.zst")))
                .hasSize(11_001)
                .startsWith("body,user.id,pictures,WC", "x,7,\"{\"\"p0\"\":{\"\"y\"\":1}}\",1");
    }

    @Test
    void namedFieldsAreReadAloneAndAnAbsentOneGetsAWarning() {
        Ran ran = score(FIRST + SECOND, "--read-as jsonl --fields media.type,body,Id -");

        assertThat(rows(ran)).containsExactly("media.type,body,Id,WC", ",so happy,,2", "gif,no,,1");
        assertThat(ran.err()).containsOnlyOnce("no object has \"Id\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--fields text -|is not read as JSON Lines",
                "--read-as jsonl --fields media,media.type -|\"media.type\" is a part of \"media\"",
                "~/RC_1.zst ~/RC_2.zst|Name one table",
                "~/RC_1.zst|there is no such file"
            })
    void slipsAreRefused(String arguments, String message) {
        Ran ran = score(FIRST, arguments);

        ran.expecting(2);
        assertThat(ran.err()).contains(message);
    }
}
