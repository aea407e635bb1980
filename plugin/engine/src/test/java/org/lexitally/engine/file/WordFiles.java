package org.lexitally.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes small Word files for tests. */
public final class WordFiles {
    static final String OPENING =
            "<document xmlns='http://schemas.openxmlformats.org/wordprocessingml/2006/main'><body>";
    static final String CLOSING = "</body></document>";

    private WordFiles() {}

    /** A file with this XML in its body, whose elements need no prefix. */
    public static TextFile withBody(String name, String body) {
        return withDocument(name, OPENING, body, 1, CLOSING);
    }

    public static String run(String text) {
        return "<r><t>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</t></r>";
    }

    public static String bold(String text) {
        return run(text).replace("<r>", "<r><rPr><b/></rPr>");
    }

    static TextFile withDocument(String name, String opening, String body, int repeats, String closing) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("_rels/.rels"));
            zip.write(
                    "<Relationships><Relationship Type='x/officeDocument' Target='/word/document2.xml'/></Relationships>"
                            .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("word/document2.xml"));
            zip.write(opening.getBytes(UTF_8));
            byte[] repeated = body.getBytes(UTF_8);
            for (int i = 0; i < repeats; i++) {
                zip.write(repeated);
            }
            zip.write(closing.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new TextFile(name, () -> new ByteArrayInputStream(bytes.toByteArray()), UTF_8);
    }
}
