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
                        ports(all(node, "inPort")),
                        ports(all(node, "outPort")));
    }

    private static String ports(List<Element> ports) {
        return ports.stream()
                .map(port -> port.getAttribute("name") + (text(port).startsWith("Optional") ? " (optional)" : ""))
                .collect(Collectors.joining(", "));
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
