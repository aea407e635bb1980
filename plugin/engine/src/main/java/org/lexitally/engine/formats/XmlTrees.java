package org.lexitally.engine.formats;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

/** Reads the XML of Yoshikoder and Lexicoder as a {@link Tree}: a cnode is a category, and a pnode an entry. */
final class XmlTrees {
    private final String file;
    private final XMLStreamReader xml;

    private XmlTrees(String file, XMLStreamReader xml) {
        this.file = file;
        this.xml = xml;
    }

    static Tree parse(String file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // With no DTD there are no entities, external or not.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<Tree> top;
        try {
            top = new XmlTrees(file, factory.createXMLStreamReader(new StringReader(text.strip()))).children(0);
        } catch (XMLStreamException e) {
            throw new InputException(
                    file
                            + (e.getLocation() == null
                                    ? ""
                                    : ", line " + e.getLocation().getLineNumber()) + ": this is not valid XML. "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""),
                    Option.FORMAT);
        }
        if (top.isEmpty()) {
            throw new InputException(
                    file
                            + " is XML, but not that of Yoshikoder or Lexicoder, which has cnode and pnode elements. Make a table of it, as with KNIME's XML nodes, and read that.");
        }
        // Yoshikoder puts the whole dictionary in one category, which is its title.
        boolean wrapped = top.size() == 1
                && !top.get(0).children().isEmpty()
                && top.get(0).children().stream().noneMatch(child -> child.kind() == Tree.Kind.SCALAR);
        return wrapped ? top.get(0).named("") : new Tree(Tree.Kind.MAPPING, 1, "", null, top);
    }

    private List<Tree> children(int depth) throws XMLStreamException {
        List<Tree> found = new ArrayList<>();
        while (xml.hasNext() && xml.next() != XMLStreamConstants.END_ELEMENT) {
            long line = xml.getLocation().getLineNumber();
            if (xml.getEventType() == XMLStreamConstants.DTD) {
                throw new InputException(
                        file + ", line " + line
                                + ": a DOCTYPE is not read, nor are its entities. Remove it, and write their text in their place.");
            }
            if (xml.isStartElement()) {
                Tree.checkDepth(file, line, depth);
                element(line, depth, found);
            }
        }
        return found;
    }

    private void element(long line, int depth, List<Tree> found) throws XMLStreamException {
        String element = xml.getLocalName();
        String name = Objects.toString(xml.getAttributeValue(null, "name"), "");
        boolean ours = element.equals("cnode") || element.equals("pnode");
        if (ours && name.isBlank()) {
            throw new InputException(
                    file + ", line " + line + ": the " + element + " has no name. Give it one, or remove it.");
        }
        if (element.equals("dictionary")
                && Objects.toString(xml.getAttributeValue(null, "patternengine"), "")
                        .toLowerCase(Locale.ROOT)
                        .contains("reg")) {
            throw new InputException(
                    file
                            + " has regular expressions as its entries, which cannot be scored. Write them as words with stars.");
        }
        List<Tree> inner = children(depth + 1);
        if (element.equals("pnode")) {
            found.add(Tree.scalar(line, "", name));
        }
        found.addAll(element.equals("cnode") ? List.of(new Tree(Tree.Kind.MAPPING, line, name, null, inner)) : inner);
    }
}
