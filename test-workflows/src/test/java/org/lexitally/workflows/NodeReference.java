package org.lexitally.workflows;

import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Makes the manual's node reference from the descriptions that KNIME shows. */
final class NodeReference {
    private static final String OPENING = """
            # Node reference

            These are the descriptions that KNIME shows beside each node. The build writes this page, so edit them in the
            nodes ([how](contributing.md#adding-an-operation)).

            | Node | Job |
            |---|---|
            """;

    private NodeReference() {}

    static String page(String xml) throws Exception {
        List<Element> nodes = all(
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(xml)))
                        .getDocumentElement(),
                "knimeNode");
        var page = new StringBuilder(OPENING);
        for (Element node : nodes) {
            String name = text(node, "name");
            String anchor = name.toLowerCase(Locale.ROOT).replaceAll("[()]", "").replace(' ', '-');
            page.append("| [" + name + "](#" + anchor + ") | " + text(node, "shortDescription") + " |\n");
        }
        for (Element node : nodes) {
            page.append("\n## " + text(node, "name") + "\n\n" + text(node, "intro") + "\n");
            page.append(list("Inputs", ports(node, "inPort", "dynInPort")))
                    .append(list("Outputs", ports(node, "outPort", "dynOutPort")))
                    .append(list("View", all(node, "view")))
                    .append(list("Settings", all(node, "option")));
        }
        return page.toString().replaceAll("(?m) +$", "").replaceAll("\n{3,}", "\n\n");
    }

    private static List<Element> ports(Element node, String... tags) {
        return all(node, "*").stream()
                .filter(element -> List.of(tags).contains(element.getTagName()))
                .toList();
    }

    private static String list(String title, List<Element> items) {
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(item -> "- **" + item.getAttribute("name") + "**"
                                + (item.getTagName().startsWith("dyn") ? " (add it with +): " : ": ")
                                + content(item).strip().replaceAll("\n+", "\n  "))
                        .collect(Collectors.joining("\n", "\n### " + title + "\n\n", "\n"));
    }

    private static String text(Element node, String tag) {
        return content(all(node, tag).get(0)).strip().replaceAll("\n +(?=[^- ])", "\n");
    }

    private static List<Element> all(Element parent, String tag) {
        return nodes(parent.getElementsByTagName(tag)).map(Element.class::cast).toList();
    }

    private static Stream<Node> nodes(NodeList list) {
        return IntStream.range(0, list.getLength()).mapToObj(list::item);
    }

    private static String content(Node parent) {
        return nodes(parent.getChildNodes()).map(NodeReference::markdown).collect(Collectors.joining());
    }

    private static String markdown(Node node) {
        String plain = node.getTextContent().replaceAll("\\s+", " ");
        return switch (node.getNodeName()) {
            case "#text" -> plain.replaceAll("[\\\\*_<\\[`|&]", "\\\\$0");
            case "tt" -> "`" + plain + "`";
            case "i" -> "*" + content(node) + "*";
            case "b" -> "**" + content(node) + "**";
            case "p" -> "\n\n" + content(node).strip() + "\n\n";
            case "ul" -> content(node) + "\n";
            case "li" -> "\n- " + content(node).strip().replace("\n", "\n  ");
            default -> throw new IllegalArgumentException("The reference has no form for <" + node.getNodeName() + ">");
        };
    }
}
