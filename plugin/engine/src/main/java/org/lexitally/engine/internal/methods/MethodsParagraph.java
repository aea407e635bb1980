package org.lexitally.engine.internal.methods;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;

/**
 * A paragraph that a user can paste into a paper: how the scores were made, what an operation then did with them, and
 * the references. An operation adds a sentence for every setting that changes a number.
 */
public final class MethodsParagraph {
    private final List<String> sentences = new ArrayList<>();
    private final Set<String> references = new LinkedHashSet<>();
    private boolean namesThisVersion;

    private MethodsParagraph() {}

    /** Starts with what these columns carry of their scoring. Columns from a CSV file carry nothing. */
    public static MethodsParagraph ofScores(List<Column> columns) {
        var paragraph = new MethodsParagraph();
        columns.stream()
                .map(ScoreInfo::of)
                .flatMap(Optional::stream)
                .map(ScoreInfo::methods)
                .distinct()
                .forEach(paragraph::describe);
        if (columns.stream().anyMatch(Column::isStandardized)) {
            paragraph.add("The scores had been standardized with Language Standardizer.");
        }
        return paragraph.citeIndices(columns);
    }

    /** Starts with one run of a scorer, for an operation that reads the texts itself. */
    public static MethodsParagraph of(Methods scoring) {
        var paragraph = new MethodsParagraph();
        paragraph.describe(scoring);
        return paragraph;
    }

    private void describe(Methods scoring) {
        if (!scoring.dictionary().isEmpty()) {
            ScoringSentences.write(scoring, this);
            namesThisVersion |= scoring.version().equals(Version.CURRENT);
        }
    }

    /** Names the source of each published index among these columns. */
    public MethodsParagraph citeIndices(List<Column> columns) {
        for (Column column : columns) {
            ScoreInfo.of(column)
                    .filter(score -> score.kind() == ScoreInfo.Kind.DESCRIPTOR)
                    .ifPresent(score -> ScoringSentences.index(score.name(), this));
        }
        return this;
    }

    /** One or more whole sentences. */
    public MethodsParagraph add(String sentence) {
        if (!sentences.contains(sentence)) {
            sentences.add(sentence);
        }
        return this;
    }

    /** Puts settings that a scorer also has into words, for an operation that splits texts without scoring them. */
    public MethodsParagraph addSettings(Map<String, String> settings) {
        ScoringSentences.settings(Map.of(), settings, this);
        return this;
    }

    /** A whole reference, for a work that a sentence names. */
    public MethodsParagraph cite(String reference) {
        references.add(reference);
        return this;
    }

    /** On one line, with the references at its end. */
    public String text() {
        return body() + (references.isEmpty() ? "" : " References: " + String.join(" ", sortedReferences()));
    }

    /** Makes it the node's flow variable {@code lexitally.paragraph}, and what a command prints for {@code --methods}. The operation declares this with {@code givesMethods()}. */
    public void publish(Context context) {
        context.publish(Methods.PARAGRAPH, this::text);
    }

    /** Ends a view with it. */
    public void addTo(HtmlPage page) {
        page.heading(2, "For your methods section");
        page.paragraph(body());
        sortedReferences().forEach(page::paragraph);
    }

    private String body() {
        String version = namesThisVersion ? "" : " The analysis was run with Lexitally " + Version.CURRENT + ".";
        return (String.join(" ", sentences) + version).strip();
    }

    private List<String> sortedReferences() {
        return references.stream().sorted().toList();
    }
}
