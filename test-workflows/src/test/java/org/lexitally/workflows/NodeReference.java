package org.lexitally.workflows;

import java.io.StringReader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Makes the manual's list of nodes from the descriptions that KNIME shows. */
final class NodeReference {
    private static final String OPENING = """
            # Nodes

            Select a node in KNIME to read its full description, with an example and every setting. The build writes this page from
            those descriptions.

            A new node lacks the ports marked +. To add one, point at the node, click the + that appears on that side, and pick
            the port's name.

            | Node | Purpose | Inputs | Outputs |
            |---|---|---|---|
            """;

    private NodeReference() {}

    static String page(String xml) throws Exception {
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)))
                .getDocumentElement();
        return all(root, "knimeNode").stream().map(NodeReference::row).collect(Collectors.joining("", OPENING, ""));
    }

    private static String row(Element node) {
        return "| %s | %s | %s | %s |\n"
                .formatted(
                        text(all(node, "name").get(0)),
                        text(all(node, "shortDescription").get(0)),
                        ports(node, "inPort", "dynInPort"),
                        ports(node, "outPort", "dynOutPort"));
    }

    private static String ports(Element node, String fixed, String added) {
        return all(node, "*").stream()
                .filter(element -> List.of(fixed, added).contains(element.getTagName()))
                .map(port -> port.getAttribute("name") + (port.getTagName().equals(added) ? " (+)" : mark(port)))
                .collect(Collectors.joining(", "));
    }

    private static String mark(Element fixedPort) {
        return text(fixedPort).startsWith("Optional") ? " (optional)" : "";
    }

    private static String text(Element element) {
        return element.getTextContent().replaceAll("\\s+", " ").strip();
    }

    private static List<Element> all(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> (Element) found.item(index))
                .toList();
    }
}
