package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.geom.CubicCurve2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * The examples are small, and on their canvases no node, name, label or note covers another, lies under a wire or crosses
 * a box's edge. The measures are those of KNIME's Modern UI, and the widths of text are generous estimates.
 */
class ExampleCanvasTest {
    private static final int MOST_NODES = 25;
    private static final int ICON = 32;
    private static final int STATUS_LIGHT = 28;
    private static final int PORT = 9;
    private static final int WIDEST_NAME = 170;
    private static final int LETTER = 6;
    private static final int LABEL_LINE = 15;
    private static final int NOTE_LINE = 19;
    private static final int NOTE_PADDING = 12;
    private static final int PARAGRAPH_GAP = 6;
    private static final int NAME_GAP = 8;

    /** How far a node is drawn below its saved place. */
    private static final int DROP = 6;

    private record Shape(String name, Rectangle area) {}

    @TestFactory
    Stream<DynamicTest> nothingOverlaps() throws IOException {
        Path examples = Build.ROOT.resolve("examples");
        try (Stream<Path> files = Files.walk(examples)) {
            List<Path> canvases = files.filter(file -> file.endsWith("workflow.knime"))
                    .sorted()
                    .toList();
            assertThat(canvases).isNotEmpty();
            return canvases.stream()
                    .map(file -> dynamicTest(
                            examples.relativize(file.getParent()).toString(),
                            () -> assertThat(faults(file)).isEmpty()));
        }
    }

    private static List<String> faults(Path canvas) throws Exception {
        Element workflow = parse(canvas);
        List<String> faults = new ArrayList<>();
        List<Shape> shapes = new ArrayList<>();
        List<Rectangle> boxes = new ArrayList<>();
        for (Element note : children(child(workflow, "annotations"))) {
            boxes.add(new Rectangle(
                    number(note, "x-coordinate"),
                    number(note, "y-coordinate"),
                    number(note, "width"),
                    number(note, "height")));
            Shape text = text(note);
            shapes.add(text);
            if (text.area().height > number(note, "height")) {
                faults.add(text.name() + " does not fit its box");
            }
        }
        List<Element> nodes = children(child(workflow, "nodes"));
        assertThat(nodes)
                .hasSizeLessThanOrEqualTo(MOST_NODES)
                .as("No metanode or component hides more")
                .allMatch(node -> value(node, "node_type").equals("NativeNode"));
        Map<String, Rectangle> icons = new HashMap<>();
        for (Element node : nodes) {
            List<Shape> parts = parts(node, canvas);
            shapes.addAll(parts);
            icons.put(value(node, "id"), parts.get(1).area());
            if (boxes.stream().noneMatch(box -> parts.stream().map(Shape::area).allMatch(box::contains))) {
                faults.add(parts.get(1).name() + " is not within one box");
            }
        }
        for (Element wire : children(child(workflow, "connections"))) {
            String from = value(wire, "sourceID");
            String to = value(wire, "destID");
            var line = new BasicStroke().createStrokedShape(curve(wire, icons.get(from), icons.get(to)));
            shapes.stream()
                    .filter(shape -> line.intersects(shape.area()))
                    .forEach(shape -> faults.add("The wire from #" + from + " to #" + to + " crosses " + shape));
        }
        for (int i = 0; i < shapes.size(); i++) {
            for (Shape other : shapes.subList(0, i)) {
                if (shapes.get(i).area().intersects(other.area())) {
                    faults.add(shapes.get(i) + " covers " + other);
                }
            }
        }
        return faults;
    }

    /** It runs from the middle of one node's side to that of the other, or from near the top for flow variables. */
    private static CubicCurve2D curve(Element wire, Rectangle from, Rectangle to) {
        double x1 = from.getMaxX() + PORT;
        double x2 = to.x - PORT;
        double y1 = from.y + (number(wire, "sourcePort") == 0 ? 0 : ICON / 2.0);
        double y2 = to.y + (number(wire, "destPort") == 0 ? 0 : ICON / 2.0);
        double bend = (Math.abs(x2 - x1) + Math.abs(y2 - y1)) / 4;
        return new CubicCurve2D.Double(x1, y1, x1 + bend, y1, x2 - bend, y2, x2, y2);
    }

    private static Shape text(Element note) {
        int width = number(note, "width");
        List<String> paragraphs = Stream.of(value(note, "text").split("</p>|</li>|<br/?>"))
                .map(paragraph -> paragraph.replaceAll("<[^>]*>", ""))
                .toList();
        int height = paragraphs.stream()
                .mapToInt(paragraph -> lines(paragraph, width - 2 * NOTE_PADDING) * NOTE_LINE + PARAGRAPH_GAP)
                .sum();
        int longest = paragraphs.stream().mapToInt(String::length).max().orElse(0);
        return new Shape(
                paragraphs.get(0),
                new Rectangle(
                        number(note, "x-coordinate"),
                        number(note, "y-coordinate"),
                        Math.min(width, longest * LETTER + 2 * NOTE_PADDING),
                        NOTE_PADDING + height));
    }

    private static int lines(String text, int width) {
        int lines = 1;
        int used = 0;
        for (String word : text.split(" ", -1)) {
            if (used + word.length() * LETTER > width) {
                lines++;
                used = 0;
            }
            used += (word.length() + 1) * LETTER;
        }
        return lines;
    }

    /** The name stands above the icon, and the label below its status light. */
    private static List<Shape> parts(Element node, Path canvas) throws Exception {
        Path file = canvas.resolveSibling(value(node, "node_settings_file"));
        Element settings = parse(file);
        Element bounds = child(child(node, "ui_settings"), "extrainfo.node.bounds");
        int middle = number(bounds, "0") + ICON / 2;
        int top = number(bounds, "1") + DROP;
        String id = file.getParent().getFileName().toString();
        String name = value(settings, "name");
        List<String> label =
                List.of(value(child(settings, "nodeAnnotation"), "text").split("%%00010"));
        int nameWidth = Math.min(WIDEST_NAME, name.length() * LETTER);
        int nameHeight = lines(name, WIDEST_NAME) * LABEL_LINE;
        int labelWidth = LETTER * label.stream().mapToInt(String::length).max().orElse(0);
        return List.of(
                new Shape(
                        "The name of " + id,
                        new Rectangle(middle - nameWidth / 2, top - NAME_GAP - nameHeight, nameWidth, nameHeight)),
                new Shape(id, new Rectangle(middle - ICON / 2, top, ICON, ICON + STATUS_LIGHT)),
                new Shape(
                        "The label of " + id,
                        new Rectangle(
                                middle - labelWidth / 2,
                                top + ICON + STATUS_LIGHT,
                                labelWidth,
                                label.size() * LABEL_LINE)));
    }

    private static Element parse(Path file) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    private static List<Element> children(Element config) {
        NodeList all = config.getChildNodes();
        return IntStream.range(0, all.getLength())
                .mapToObj(all::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    /** An empty element where there is none of that key. */
    private static Element child(Element config, String key) {
        return children(config).stream()
                .filter(child -> child.getAttribute("key").equals(key))
                .findFirst()
                .orElseGet(() -> config.getOwnerDocument().createElement("config"));
    }

    private static String value(Element config, String key) {
        return child(config, key).getAttribute("value");
    }

    private static int number(Element config, String key) {
        return Integer.parseInt(value(config, key));
    }
}
