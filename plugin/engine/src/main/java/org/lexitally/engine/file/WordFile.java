package org.lexitally.engine.file;

import static java.util.stream.Collectors.joining;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.lexitally.engine.api.InputException;

/**
 * The text of a Word file (.docx), as it reads with all tracked changes accepted. Comments, footnotes, page headers,
 * text boxes, hidden text and the automatic numbers of lists are no part of it. {@link ZipArchive} has the size limit.
 */
public final class WordFile {
    private WordFile() {}

    /**
     * A paragraph, a part of one between line breaks, or a table's row with tabs between its cells.
     *
     * @param boldLength how many characters at its start are bold
     */
    public record Line(String text, int boldLength) {}

    /** The lines, with a line feed between them. */
    public static String text(TextFile file) {
        return lines(file).stream().map(Line::text).collect(joining("\n"));
    }

    public static List<Line> lines(TextFile file) {
        if (!ZipArchive.isZip(file)) {
            throw unsound(file);
        }
        try (var archive = new ZipArchive(file);
                InputStream document = archive.open(mainPart(archive))) {
            return new WordBody(file.name(), xml(document)).read();
        } catch (IOException | XMLStreamException e) {
            throw unsound(file);
        }
    }

    /** It is word/document.xml as a rule, but Word for the web has other names for it. */
    private static String mainPart(ZipArchive archive) throws IOException, XMLStreamException {
        try (InputStream relationships = archive.open("_rels/.rels")) {
            for (XMLStreamReader xml = xml(relationships); xml.hasNext(); xml.next()) {
                if (xml.isStartElement()
                        && String.valueOf(xml.getAttributeValue(null, "Type")).endsWith("/officeDocument")) {
                    return String.valueOf(xml.getAttributeValue(null, "Target")).replaceFirst("^/", "");
                }
            }
        }
        throw new ZipException("No main part");
    }

    private static XMLStreamReader xml(InputStream bytes) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Lazy parsing would report a fault later, and as an unchecked exception.
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        return factory.createXMLStreamReader(bytes);
    }

    private static InputException unsound(TextFile file) {
        return new InputException(file.name()
                + " is no sound Word file (.docx). Open it in Word, and save it as .docx with no password.");
    }
}
