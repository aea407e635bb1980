package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The dictionary has the one entry happ*, and each count can be made by eye. */
class InputFormatsTest {
    @TempDir
    Path folder;

    private String messages = "";
    private int status;

    @BeforeEach
    void writeDictionary() throws IOException {
        write("en.dic", "%\n1\tjoy\n%\nhapp*\t1\n");
        Files.createDirectory(folder.resolve("in"));
    }

    private void write(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), content);
    }

    /** The lines of the result, up to the column WC. In the arguments, {@code ~} stands for the test's folder. */
    private List<String> score(String arguments) {
        return run("", "score --dictionary en=~/en.dic --unit count " + arguments)
                .lines()
                .map(line -> line.replaceFirst("(,[^,]*){12}$", ""))
                .toList();
    }

    private String run(String input, String arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        String[] args = Stream.of(arguments.split(" "))
                .map(arg -> arg.replace("~/", folder + "/"))
                .toArray(String[]::new);
        status = new Main(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err).run(args);
        messages = err.toString(UTF_8).replace(folder + File.separator, "");
        return out.toString(UTF_8).replace(folder + File.separator, "");
    }

    private void pdf(String name, String... lines) throws IOException {
        // Writing with a standard font makes PDFBox list the system's fonts, by default in the home folder.
        System.setProperty("pdfbox.fontcache", folder.toString());
        try (var document = new PDDocument()) {
            var page = new PDPage();
            document.addPage(page);
            try (var content = new PDPageContentStream(document, page)) {
                content.beginText();
                content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 12);
                content.newLineAtOffset(50, 700);
                for (String line : lines) {
                    content.showText(line);
                    content.newLineAtOffset(0, -14);
                }
                content.endText();
            }
            document.save(folder.resolve(name).toFile());
        }
    }

    private void zip(String name, Map<String, String> entries, int repeats) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.setLevel(1);
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                byte[] bytes = entry.getValue().getBytes(UTF_8);
                for (int i = 0; i < repeats; i++) {
                    zip.write(bytes);
                }
            }
        }
    }

    private void workbook(String name, Consumer<Workbook> content) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(folder.resolve(name));
                var workbook = new Workbook(bytes, "Test", null)) {
            content.accept(workbook);
        }
    }

    private static void fill(Worksheet sheet, int row, String... cells) {
        IntStream.range(0, cells.length).forEach(i -> sheet.value(row, i, cells[i]));
    }

    @Test
    void aFolderGivesARowForEachFileInNaturalOrder() throws IOException {
        write("in/p10.txt", "text\nhappy, happy");
        write("in/.DS_Store", "");
        pdf("in/p2.PDF", "We were hap-", "py then");
        zip(
                "in/p1.docx",
                Map.of(
                        "_rels/.rels",
                                "<Relationships><Relationship Type='x/officeDocument' Target='d.xml'/></Relationships>",
                        "d.xml",
                                "<document xmlns='http://schemas.openxmlformats.org/wordprocessingml/2006/main'><body><p><r><t>one</t></r></p><p><r><t>two</t></r></p></body></document>"),
                1);

        assertThat(score("~/in")).containsExactly("File,Problem,WC", "p1.docx,,2", "p2.PDF,,4", "p10.txt,,3");
        assertThat(messages).isEmpty();
    }

    @Test
    void aFileThatCannotBeReadKeepsItsRowWithTheReason() throws IOException {
        pdf("in/a.pdf");
        write("in/b.pdf", "no PDF");
        write("in/c.docx", "no Word file");
        Files.write(folder.resolve("in/d.txt"), new byte[] {'c', 'a', 'f', (byte) 0xe9, ' ', 'x'});
        write("in/e.txt", "happy");

        List<String> lines = score("~/in");

        assertThat(lines).hasSize(6).endsWith("e.txt,,1");
        assertThat(lines.get(1)).contains("has no text").endsWith(",");
        assertThat(lines.get(2)).contains("no sound PDF");
        assertThat(lines.get(3)).contains("no sound Word");
        assertThat(lines.get(4)).contains("not text in UTF-8");
        assertThat(messages).contains("4 files (\"a.pdf\", ", "could not be read");
        assertThat(status).isZero();
    }

    @Test
    void whatAFolderHasBesidesIsNamed() throws IOException {
        write("in/a.txt", "happy");
        write("in/b.doc", "");
        write("in/more/c.txt", "happy");

        assertThat(score("~/in")).hasSize(2);
        assertThat(messages).contains("and not \"b.doc\", \"more/\"");
    }

    @Test
    void filesOfSeveralFoldersAreNamedFromTheirCommonFolderAndReadOnce() throws IOException {
        write("in/x/1.txt", "a");
        write("in/y/1.txt", "a b");

        assertThat(score("--keep-text ~/in/x ~/in/y ~/in/y/1.txt"))
                .containsExactly("File,text,Problem,WC", "x/1.txt,a,,1", "y/1.txt,a b,,2");
    }

    @Test
    void oneTxtFileIsOneTextUnlessItHasAHeaderOrIsSaidToHaveATextALine() throws IOException {
        write("one.txt", "Happy, she said\n\n\"and went\nhome\n");
        write("table.txt", "text\nso happy\n");

        assertThat(score("~/one.txt")).containsExactly("File,Problem,WC", "one.txt,,6");
        assertThat(score("--no-header ~/one.txt"))
                .containsExactly("text,WC", "\"Happy, she said\",3", "\"\"\"and went\",2", "home,1");
        assertThat(score("~/table.txt")).containsExactly("text,WC", "so happy,2");
    }

    @Test
    void withNoHeaderColumnsHaveNumbersAndTheFirstRowStays() throws IOException {
        write("rows.csv", "1;so happy;\n2;not at all;x\n");

        assertThat(score("--no-header --text-column 2 ~/rows.csv"))
                .containsExactly("1,2,3,WC", "1,so happy,,2", "2,not at all,x,3");
    }

    @ParameterizedTest
    @CsvSource({"'so happy today\nand not at all\n'", "'1,so happy today\n2,and not at all\n'"})
    void aFirstRowThatMayBeATextIsNotTakenForTheHeader(String content) throws IOException {
        write("rows.csv", content);

        assertThat(score("~/rows.csv")).isEmpty();
        assertThat(messages).contains("--no-header", "--text-column 'so happy today'");
    }

    @Test
    void aWorkbookMayHaveATitleAndKeepsItsDatesAndNumbers() throws IOException {
        workbook("survey.xlsx", book -> {
            Worksheet sheet = book.newWorksheet("Data");
            fill(sheet, 0, "Wave 1");
            fill(sheet, 2, "id", "text", "day", "age");
            fill(sheet, 3, "007", "so happy");
            sheet.value(3, 2, LocalDate.of(2024, 2, 29));
            sheet.style(3, 2).format("dd/mm/yyyy").set();
            sheet.value(3, 3, 41.5);
            sheet.style(3, 3).format("0.0 \"years\"").set();
            sheet.value(5, 0, 123456789012345678L);
            sheet.value(5, 1, "no");
            sheet.value(5, 2, LocalDateTime.of(2024, 3, 1, 9, 30));
            sheet.style(5, 2).format("yyyy-mm-dd h:mm").set();
            book.newWorksheet("Empty");
        });

        assertThat(score("~/survey.xlsx"))
                .containsExactly(
                        "id,text,day,age,WC",
                        "007,so happy,2024-02-29,41.5,2",
                        "123456789012345678,no,2024-03-01T09:30:00,,1");
    }

    @Test
    void ofSeveralSheetsOneMustBeNamed() throws IOException {
        workbook("two.xlsx", book -> {
            for (String name : List.of("Pilot", "Main")) {
                Worksheet sheet = book.newWorksheet(name);
                fill(sheet, 0, "text");
                fill(sheet, 1, name);
            }
        });

        assertThat(score("~/two.xlsx")).isEmpty();
        assertThat(messages).contains("\"Pilot\", \"Main\"", "--sheet");
        assertThat(score("--sheet main ~/two.xlsx")).containsExactly("text,WC", "Main,1");
    }

    @Test
    void aWorkbooksNumbersAreNeverTakenForThousands() throws IOException {
        workbook("x.xlsx", book -> {
            Worksheet sheet = book.newWorksheet("Data");
            fill(sheet, 0, "x");
            sheet.value(1, 0, 1.125);
            sheet.value(2, 0, 101);
        });

        assertThat(run("", "standardize --grand-mean --center ~/x.xlsx")).isEqualTo("x\n-49.9375\n49.9375\n");
    }

    @Test
    void archivesThatUnpackPastTheLimitAreRefused() throws IOException {
        zip("big.xlsx", Map.of("xl/sharedStrings.xml", " ".repeat(1_000_000)), 1001);
        try (var gzip = new GZIPOutputStream(Files.newOutputStream(folder.resolve("in/big.txt.gz")))) {
            for (int i = 0; i < 201; i++) {
                gzip.write(new byte[1_000_000]);
            }
        }

        assertThat(score("~/big.xlsx")).isEmpty();
        assertThat(messages).contains("unpacks to more than 1000 MB");
        assertThat(score("~/in").get(1)).contains("unpacks to more than 200 MB");
    }

    @Test
    void jsonLinesGiveAColumnForEachKeyOfAnyLine() throws IOException {
        write("posts.jsonl", """
                {"id": 1234567890123456789, "body": "so \\u0068appy", "user": {"name": "a"}}

                {"body": null, "id": 2, "tags": ["x", 1]}
                """);

        assertThat(score("~/posts.jsonl"))
                .containsExactly(
                        "id,body,user.name,tags,WC", "1234567890123456789,so happy,a,,2", "2,,,\"[\"\"x\"\",1]\",");
        assertThat(run("[{\"text\": \"a b\"}]", "score --dictionary en=~/en.dic --read-as jsonl -"))
                .contains("\na b,2,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"text\": \"cut|line 2: this is not valid JSON",
                "5|line 2: each row must be an object",
                "{\"text\": 1, \"text\": 2}|line 2: the key \"text\" occurs twice"
            })
    void aFaultyLineOfJsonIsNamed(String line, String message) throws IOException {
        write("posts.jsonl", "{\"text\": \"a\"}\n" + line + "\n");

        assertThat(score("~/posts.jsonl")).isEmpty();
        assertThat(messages).contains(message);
    }

    @Test
    void aResultInAWorkbookHasNumbersAndNoFormula() throws IOException {
        write("in.csv", "id,age,text\n007,41,=happy+1\n");

        score("~/in.csv --out ~/out.xlsx");

        try (var zip = new ZipFile(folder.resolve("out.xlsx").toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains(
                            "<is><t>007</t></is>",
                            "<c r=\"B2\" t=\"n\"><v>41.0</v>",
                            "<is><t>=happy+1</t></is>",
                            "<c r=\"D2\" t=\"n\"><v>2.0</v>")
                    .doesNotContain("<f>");
        }
    }

    @Test
    void aTextThatNoCellCanHoldIsRefusedAndNoFileIsLeft() throws IOException {
        write("in.csv", "text\n" + "happy ".repeat(6000) + "\n");

        score("~/in.csv --out ~/out.xlsx");

        assertThat(messages).contains("at most 32,767 characters", "row 2");
        assertThat(folder.resolve("out.xlsx")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "~/in,no .txt",
        "~/a.csv ~/b.csv,Name one table",
        "~/gone.txt ~/en.dic,no such file",
        "~/en.dic --sheet a,no sheets"
    })
    void aSlipGetsAMessage(String arguments, String message) {
        assertThat(score(arguments)).isEmpty();
        assertThat(messages).contains(message);
        assertThat(status).isEqualTo(2);
    }

    @Test
    void noResultReplacesAFileOfTheFolder() throws IOException {
        write("in/a.txt", "happy");

        score("~/in --out ~/in/a.txt");

        assertThat(folder.resolve("in/a.txt")).hasContent("happy");
        assertThat(status).isEqualTo(2);
    }
}
