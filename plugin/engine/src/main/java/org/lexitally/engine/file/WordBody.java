package org.lexitally.engine.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;

/** Turns the XML of a Word file's main part (ECMA-376, part 1, section 17) into lines. */
final class WordBody {
    private static final Set<String> NAMESPACES = Set.of(
            "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
            "http://purl.oclc.org/ooxml/wordprocessingml/main");

    /** Deleted text, the former place of moved text, former formatting, tab stops, text boxes and phonetic guides. */
    private static final Set<String> SKIPPED =
            Set.of("del", "moveFrom", "rPrChange", "pPrChange", "tabs", "txbxContent", "rt");

    private final String file;
    private final XMLStreamReader xml;
    private final Deque<String> parents = new ArrayDeque<>();
    private final List<WordFile.Line> lines = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private int boldLength;
    private boolean bold;
    private boolean hidden;
    private boolean paragraphMarkDeleted;

    /** A paragraph has ended. What follows decides whether that ends the line, as the next cell of a row does not. */
    private boolean paragraphEnded;

    private boolean cellEnded;

    WordBody(String file, XMLStreamReader xml) {
        this.file = file;
        this.xml = xml;
    }

    List<WordFile.Line> read() throws XMLStreamException {
        xml.nextTag();
        if (!name().equals("document")) {
            throw new XMLStreamException("Not a Word document");
        }
        parents.push(name());
        while (!parents.isEmpty()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> start(name());
                case XMLStreamConstants.END_ELEMENT -> end(parents.pop());
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    if ("t".equals(parents.peek())) {
                        append(xml.getText().replace('\n', ' '));
                    }
                }
                case XMLStreamConstants.ENTITY_REFERENCE -> throw new XMLStreamException("An undeclared entity");
                default -> {}
            }
        }
        endLine();
        return lines;
    }

    /** The element's name, or nothing for an element of another vocabulary, such as a drawing's. */
    private String name() {
        return NAMESPACES.contains(String.valueOf(xml.getNamespaceURI())) ? xml.getLocalName() : "";
    }

    private void start(String element) throws XMLStreamException {
        boolean deletion = element.equals("del") || element.equals("moveFrom");
        paragraphMarkDeleted |= deletion && "rPr".equals(parents.peek());
        // A Fallback repeats the content before it, for older programs.
        if (SKIPPED.contains(element) || xml.getLocalName().equals("Fallback")) {
            skip();
            return;
        }
        parents.push(element);
        switch (element) {
            case "p", "tr" -> {
                Cancel.check();
                if (paragraphEnded) {
                    endLine();
                }
            }
            case "tc" -> {
                if (cellEnded) {
                    paragraphEnded = false;
                    line.append('\t');
                }
            }
            case "r" -> {
                bold = false;
                hidden = false;
            }
            case "b" -> bold = isOn();
            case "vanish" -> hidden = isOn();
            case "tab", "ptab" -> append("\t");
            case "br", "cr" -> endLine();
            case "noBreakHyphen" -> append("-");
            case "altChunk" ->
                throw new InputException(file + " holds text in another format, which only Word can convert."
                        + " Open it in Word, and save it again.");
            default -> {}
        }
    }

    private void end(String element) {
        switch (element) {
            case "p" -> {
                paragraphEnded = !paragraphMarkDeleted;
                paragraphMarkDeleted = false;
            }
            case "tc" -> cellEnded = true;
            case "tr" -> paragraphEnded = true;
            default -> {}
        }
    }

    private boolean isOn() {
        return xml.getAttributeCount() == 0 || !Set.of("0", "false", "off").contains(xml.getAttributeValue(0));
    }

    private void append(String text) {
        if (!hidden) {
            boldLength += bold && boldLength == line.length() ? text.length() : 0;
            line.append(text);
        }
    }

    private void endLine() {
        lines.add(new WordFile.Line(line.toString(), boldLength));
        line.setLength(0);
        boldLength = 0;
        paragraphEnded = false;
        cellEnded = false;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            xml.next();
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        }
    }
}
