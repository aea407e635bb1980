package org.lexitally.engine.dictionary.io;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.EntrySyntax;
import org.lexitally.engine.internal.sheet.Line;

/** Reads the XML of Yoshikoder and Lexicoder: a cnode is a category, and a pnode an entry. */
final class XmlParser {
    private final DictionaryBuilder builder;
    private final String file;
    private final XMLStreamReader xml;
    private boolean lexicoder;
    private boolean padded;

    /** A category, or with null as its children an entry. Its score is NaN where it has none. */
    private record Node(
            Line place, String name, double score, @Nullable List<Node> children) {}

    private XmlParser(DictionaryBuilder builder, XMLStreamReader xml) {
        this.builder = builder;
        this.xml = xml;
        file = builder.name;
    }

    static Dictionary parse(String text, DictionaryBuilder builder) {
        String file = builder.name;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // With no DTD there are no entities, external or not.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            return new XmlParser(builder, factory.createXMLStreamReader(new StringReader(text.strip()))).read();
        } catch (XMLStreamException e) {
            String place = file
                    + (e.getLocation() == null
                            ? ""
                            : ", line " + e.getLocation().getLineNumber());
            String problem = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new InputException(place + ": this is not valid XML. " + problem, ReadingSettings.FORMAT);
        }
    }

    private Dictionary read() throws XMLStreamException {
        List<Node> top = children(0);
        if (top.isEmpty()) {
            throw new InputException(
                    file
                            + " is XML, but not that of Yoshikoder or Lexicoder, which has cnode and pnode elements. Make a table of it, as with KNIME's XML nodes, and read that.");
        }
        // Yoshikoder puts the whole dictionary in one category, which is its title.
        List<Node> inner = top.size() == 1 ? top.get(0).children() : null;
        boolean wrapped =
                inner != null && !inner.isEmpty() && inner.stream().allMatch(child -> child.children() != null);
        add(inner != null && wrapped ? inner : top, "", 1);
        EntrySyntax syntax = EntrySyntax.glob(builder.settings);
        return builder.finish(lexicoder && padded ? syntax.withoutRepeats() : syntax);
    }

    /** Yoshikoder multiplies a count by its entry's or category's score, so the nearest of those is the weight. */
    private void add(List<Node> nodes, String path, double inherited) {
        for (Node node : nodes) {
            double weight = Double.isNaN(node.score()) ? inherited : node.score();
            String name = node.name().replace('\u00a0', ' ').strip();
            if (node.children() == null) {
                // Where Lexicoder's entries have spaces for the ends of words, one with none at its end is a prefix.
                boolean prefix = lexicoder && padded && !node.name().endsWith(" ") && !name.endsWith("*");
                builder.add(
                        node.place(),
                        path.isEmpty() ? builder.unnamed(node.place()) : builder.category(path, node.place()),
                        prefix ? name + "*" : name,
                        weight);
            } else {
                String inner = path.isEmpty() ? name : path + ">" + name;
                builder.category(inner, node.place());
                add(node.children(), inner, weight);
            }
        }
    }

    private List<Node> children(int depth) throws XMLStreamException {
        List<Node> found = new ArrayList<>();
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

    private void element(long line, int depth, List<Node> found) throws XMLStreamException {
        String element = xml.getLocalName();
        String name = attribute("name");
        boolean ours = element.equals("cnode") || element.equals("pnode");
        if (ours && name.isBlank()) {
            throw new InputException(
                    file + ", line " + line + ": the " + element + " has no name. Give it one, or remove it.");
        }
        if (element.equals("dictionary")
                && attribute("patternengine").toLowerCase(Locale.ROOT).contains("reg")) {
            throw new InputException(
                    file
                            + " has regular expressions as its entries, which cannot be scored. Write them as words with stars.");
        }
        lexicoder |= element.equals("dictionary") && attribute("style").equalsIgnoreCase("lexicoder");
        padded |= element.equals("pnode") && !name.equals(name.strip());
        Line place = Line.at(file, line);
        String written = ours ? attribute("score") : "";
        double score = Decimals.isNumber(written) ? Decimals.value(written) : Double.NaN;
        if (!written.isBlank() && !Double.isFinite(score)) {
            builder.faults.add(place, "the score of \"" + name + "\" is \"" + written + "\". Give a number.");
        }
        List<Node> inner = children(depth + 1);
        if (element.equals("pnode")) {
            found.add(new Node(place, name, score, null));
        }
        found.addAll(element.equals("cnode") ? List.of(new Node(place, name, score, inner)) : inner);
    }

    private String attribute(String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }
}
