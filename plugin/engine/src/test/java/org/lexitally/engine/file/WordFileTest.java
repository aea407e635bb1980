package org.lexitally.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.file.WordFiles.bold;
import static org.lexitally.engine.file.WordFiles.run;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.InputException;

class WordFileTest {
    private static String text(String body) {
        return WordFile.text(WordFiles.withBody("a.docx", body));
    }

    private static String paragraph(String text) {
        return "<p>" + run(text) + "</p>";
    }

    @Test
    void paragraphsAndBreaksEndLinesAndTabStopsAreNoTabs() {
        assertThat(text("<p><pPr><tabs><tab/></tabs></pPr>" + run("o") + run("ne")
                        + "<r><tab/><t>e</t><noBreakHyphen/><t>mail</t><br/><t>two</t></r></p><p/>"
                        + paragraph("a & b")))
                .isEqualTo("one\te-mail\ntwo\n\na & b");
    }

    @Test
    void aRowIsALineWithTabsBetweenItsCells() {
        assertThat(text(paragraph("above") + "<tbl><tr><tc>" + paragraph("a") + "</tc><tc>" + paragraph("b")
                        + paragraph("c") + "</tc></tr><tr><tc><p/></tc><tc>" + paragraph("d") + "</tc></tr></tbl>"
                        + paragraph("below")))
                .isEqualTo("above\na\tb\nc\n\td\nbelow");
    }

    @Test
    void trackedChangesAreAccepted() {
        assertThat(text("<p>" + run("I am ") + "<del><r><tab/><delText>sad</delText></r></del><ins>" + run("glad")
                        + "</ins><moveFrom>" + run(" now") + "</moveFrom></p>"
                        + "<p><pPr><rPr><del/></rPr></pPr>" + run("one ") + "</p><p>" + run("line") + "<moveTo>"
                        + run(" now") + "</moveTo></p>"))
                .isEqualTo("I am glad\none line now");
    }

    @Test
    void fieldCodesHiddenTextAndTextBoxesAreLeftOut() {
        assertThat(text("<p><r><instrText>HYPERLINK x</instrText></r><hyperlink>" + run("seen") + "</hyperlink>"
                        + "<r><rPr><vanish/></rPr><t>hidden</t></r><r><pict><txbxContent>" + paragraph("box")
                        + "</txbxContent></pict><commentReference/></r>" + run(" too") + "</p>"))
                .isEqualTo("seen too");
    }

    @Test
    void aLineKnowsHowMuchOfItsStartIsBold() {
        assertThat(WordFile.lines(WordFiles.withBody(
                        "a.docx",
                        "<p>" + bold("An") + bold("n") + run(" so ") + bold("very")
                                + "</p><p><pPr><rPr><b/></rPr></pPr>" + run("plain")
                                + "</p><p><r><rPr><b val='0'/></rPr><t>off</t></r></p>")))
                .extracting(WordFile.Line::boldLength)
                .containsExactly(3, 0, 0);
    }

    @Test
    void aRealFileHasItsBodyWithoutItsPageHeader() {
        Path path = PublicData.file("transcripts/trans2.docx");
        assertThat(WordFile.text(new TextFile("trans2.docx", () -> Files.newInputStream(path), UTF_8))
                        .lines()
                        .filter(line -> !line.isBlank()))
                .hasSize(8);
    }

    @Test
    void aFileWithADocumentTypeIsRefusedAndItsEntityIsNotRead(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "elsewhere");
        String type = "<!DOCTYPE document [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>";
        TextFile file = WordFiles.withDocument(
                "a.docx", type + WordFiles.OPENING, "<p><r><t>&e;</t></r></p>", 1, WordFiles.CLOSING);
        assertThatThrownBy(() -> WordFile.text(file)).hasMessageStartingWith("a.docx is no sound Word file");
    }

    @Test
    void aFileThatUnpacksPastTheLimitIsRefused() {
        TextFile file = WordFiles.withDocument(
                "a.docx", WordFiles.OPENING, "<p/>" + " ".repeat(100_000), 2_001, WordFiles.CLOSING);
        assertThatThrownBy(() -> WordFile.text(file)).hasMessageStartingWith("a.docx unpacks to more than 200 MB");
    }

    @Test
    void aFileThatIsCutOffOrOfAnotherKindIsRefused() throws IOException {
        byte[] whole =
                WordFiles.withBody("a.docx", paragraph("text")).opener().open().readAllBytes();
        for (int length = 0; length < whole.length; length += 7) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> WordFile.text(new TextFile("a.docx", () -> new ByteArrayInputStream(part), UTF_8)))
                    .isInstanceOf(InputException.class);
        }
        assertThatThrownBy(() -> WordFile.text(WordFiles.withDocument("a.xlsx", "<workbook/>", "", 0, "")))
                .hasMessageStartingWith("a.xlsx is no sound Word file");
        assertThatThrownBy(() -> text("<altChunk/>")).hasMessageContaining("save it again");
    }
}
