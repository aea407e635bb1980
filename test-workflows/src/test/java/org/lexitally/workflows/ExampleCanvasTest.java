package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** On the examples' canvases, no node, name, label or note covers another. Sizes of text are generous estimates. */
class ExampleCanvasTest {
    private static final int ICON = 32;
    private static final int STATUS_LIGHT = 24;
    private static final int WIDEST_NAME = 125;
    private static final int LETTER = 6;
    private static final int LABEL_LINE = 15;
    private static final int NOTE_LINE = 17;
    private static final int NOTE_PADDING = 10;
    private static final int PARAGRAPH_GAP = 6;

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
        for (Element note : children(child(workflow, "annotations"))) {
            Shape text = text(note);
            shapes.add(text);
            if (text.area().height > number(note, "height")) {
                faults.add(text.name() + " does not fit its box");
            }
        }
        for (Element node : children(child(workflow, "nodes"))) {
            shapes.addAll(parts(node, canvas));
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
        int top = number(bounds, "1");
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
                        new Rectangle(middle - nameWidth / 2, top - nameHeight, nameWidth, nameHeight)),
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
