package org.lexitally.nodes.bridge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lexitally.engine.api.Operation;

/** What makes a node of an operation: its dialog, and what the node repository and the description panel show. */
public final class Description {
    final Operation operation;
    final Class<? extends Parameters> parameters;
    final String name;
    final String icon;
    final List<Port> inputs = new ArrayList<>();
    final List<Port> outputs = new ArrayList<>();
    final List<Port> views = new ArrayList<>();
    final List<String> keywords = new ArrayList<>(List.of("Lexitally", "LIWC"));
    Set<String> optionalInputs = Set.of();
    Set<String> optionalOutputs = Set.of();

    /** The groups of the ports that one node was made with. */
    final Set<String> portGroups = new HashSet<>();

    String summary = "";
    String details = "";

    /** The words for a port or a view. */
    public record Port(String name, String description) {}

    /** The icon is a file beside the factory class. */
    public Description(Operation operation, Class<? extends Parameters> parameters, String name, String icon) {
        this.operation = operation;
        this.parameters = parameters;
        this.name = name;
        this.icon = icon;
    }

    public Description summary(String sentence) {
        summary = sentence;
        return this;
    }

    /** XHTML, with a small example. */
    public Description details(String paragraphs) {
        details = paragraphs;
        return this;
    }

    public Description input(String title, String text) {
        return input(new Port(title, text));
    }

    public Description input(Port shared) {
        inputs.add(shared);
        return this;
    }

    public Description output(String title, String text) {
        outputs.add(new Port(title, text));
        return this;
    }

    /** The inputs that a new node lacks until the user adds them. Workflows store these titles. */
    public Description optionalInputs(String... titles) {
        optionalInputs = Set.of(titles);
        return this;
    }

    /** The same for outputs. */
    public Description optionalOutputs(String... titles) {
        optionalOutputs = Set.of(titles);
        return this;
    }

    /** For the node of a {@link ViewFactory}. */
    public Description view(String title, String text) {
        views.add(new Port(title, text));
        return this;
    }

    /** What a search for the node finds it by, with commas between them. */
    public Description keywords(String listed) {
        keywords.addAll(List.of(listed.split(", ")));
        return this;
    }
}
