package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.file.TextFile;

class WorkbookTest {
    private static final String NOTES = "Our words / These lists were put together for the second wave of the study.";

    /** Takes each sheet's name, and then its rows with " / " between them and commas between their cells. */
    static TextFile workbook(String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        var listed = new StringBuilder();
        var links = new StringBuilder();
        for (int i = 0; i < sheets.length; i += 2) {
            listed.append("<sheet name='%s' sheetId='%s' r:id='r%s'/>".formatted(sheets[i], i + 1, i));
            links.append("<Relationship Id='r%s' Type='worksheet' Target='s%s.xml'/>".formatted(i, i));
            parts.put("xl/s" + i + ".xml", "<worksheet><sheetData>" + rows(sheets[i + 1]) + "</sheetData></worksheet>");
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + listed + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return Typed.file("a.xlsx", bytes.toByteArray());
    }

    private static String rows(String typed) {
        var xml = new StringBuilder();
        String[] rows = typed.split(" / ", -1);
        for (int row = 1; row <= rows.length; row++) {
            xml.append("<row r='" + row + "'>");
            String[] cells = rows[row - 1].split(",", -1);
            for (int i = 0; i < cells.length; i++) {
                String cell = cells[i];
                String content = cell.equals("TRUE")
                        ? "t='b'><v>1</v>"
                        : cell.equals("#NAME?")
                                ? "t='e'><f>-x</f><v>#NAME?</v>"
                                : cell.matches("[-\\d.]+")
                                        ? "><v>" + cell + "</v>"
                                        : "t='inlineStr'><is><t>" + cell + "</t></is>";
                xml.append(cell.isEmpty() ? "" : "<c r='" + (char) ('A' + i) + row + "' " + content + "</c>");
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    private static List<String> read(TextFile file, String sheets) {
        return Rows.of(
                Rows.read(file, "", Settings.DEFAULTS.with(ReadingSettings.SHEETS, List.of(sheets.split(",", -1)))));
    }

    @Test
    void aSheetIsATableWhoseCellsKeepTheirValues() throws IOException {
        TextFile file = workbook(
                "Sheet1",
                "Our study /  / ,Category,Word,Weight / ,sea,wave,1.125 / ,,TRUE,-2 / ,air,#NAME?,3",
                "Sheet2",
                "");
        assertThat(read(file, "")).containsExactly("sea: wave 1.125", "sea: TRUE -2.0", "air: #NAME? 3.0");
    }

    @Test
    void sheetsWithAListEachAreCategoriesOrLanguages() throws IOException {
        assertThat(read(workbook("Read me", NOTES, "Sea", "Word / wave / tide", "Air", "wind / gust"), ""))
                .containsExactly("Sea: wave", "Sea: tide", "Air: wind", "Air: gust");
        assertThat(read(workbook("English", "word,category / wave,sea", "Dutch", "word,category / golf,sea"), "1,2"))
                .containsExactly("en sea: wave", "nl sea: golf");
    }

    @Test
    void otherSheetsAreChosen() throws IOException {
        TextFile file = workbook("Sea", "word,weight / wave,2", "Air, dry", "word,weight / wind,3");
        Rows.Answered answered = Rows.followingAdvice(settings -> Rows.read(file, "", settings));
        assertThat(answered.advice()).isEqualTo("SHEETS=Sea,2");
        assertThat(Rows.of(answered.dictionary())).containsExactly("Sea: wave 2.0", "Air, dry: wind 3.0");
        assertThat(read(file, "air, dry")).containsExactly("Air, dry: wind 3.0");
        assertThatThrownBy(() -> read(file, "See")).hasMessageContaining("Did you mean \"Sea\"?");
    }

    @Test
    void anotherArchiveIsRefused() {
        assertThatThrownBy(() -> read(Typed.file("a.zip", new byte[] {'P', 'K', 3, 4, 0}), ""))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no sound .xlsx workbook");
    }
}
