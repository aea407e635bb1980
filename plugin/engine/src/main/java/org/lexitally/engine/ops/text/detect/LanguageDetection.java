package org.lexitally.engine.ops.text.detect;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DetectedLanguage;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.LanguageDetector;
import org.lexitally.engine.text.LanguageDetector.Detection;
import org.lexitally.engine.text.TextSettings;

/** The Language Detector node's operation: adds each text's language, and the confidence in it. */
public final class LanguageDetection implements Operation.Job {
    public static final Setting<String> CANDIDATES = Setting.of(
            "candidates",
            "Candidate languages",
            "",
            "The languages that you expect, such as en,nl. A text in any other gets none. Default: all 98.");

    public static final Output TEXTS =
            Output.of("texts", Output.Kind.EACH_ROW, "the input, with language and Confidence.");

    public static final Operation OPERATION = Operation.of(LanguageDetection::new)
            .reads(TextSettings.TEXTS)
            .takes(TextSettings.TEXT_COLUMN, CANDIDATES)
            .writes(TEXTS);

    /** Detecting a language takes about as long as scoring so many characters. */
    private static final int WORK = 4_000;

    private final TextInput input;
    private final List<Language> candidates;
    private final LanguageDetector detector;
    private final LanguageDetector ofAnyLanguage = new LanguageDetector(List.of(), CANDIDATES);
    private final Set<String> otherLanguages = new TreeSet<>();
    private long rows;
    private long unclear;
    private long inOtherLanguages;

    /** @param other the language of a text that is in none of the candidates */
    private record Result(Row row, Optional<Detection> found, Optional<Detection> other) {}

    private LanguageDetection(Context context) {
        Columns columns = context.columns(TextSettings.TEXTS);
        input = new TextInput(columns, context.settings());
        candidates = Stream.of(context.get(CANDIDATES).split("[,;]", -1))
                .filter(name -> !name.isBlank())
                .map(name -> Language.require(name.strip(), CANDIDATES))
                .toList();
        detector = new LanguageDetector(candidates, CANDIDATES);
        String source = columns.get(input.textColumn()).name();
        context.plan(TEXTS, Schema.copyOf(columns).plus(DetectedLanguage.columns(columns, source)));
    }

    @Override
    public void run(Context context) {
        TableWriter output = context.open(TEXTS);
        try (var pipeline = new Pipeline<Row, List<Result>>(
                context.workers(),
                batch -> batch.stream().map(this::detect).toList(),
                results -> results.forEach(result -> write(result, output)))) {
            context.table(TextSettings.TEXTS, 1)
                    .read(row -> pipeline.add(row, WORK + text(row).length()));
            pipeline.finish();
        }
        if (unclear + inOtherLanguages > 0) {
            context.warn(warning());
        }
    }

    private String text(Row row) {
        return Objects.requireNonNullElse(input.text(row), "");
    }

    private Result detect(Row row) {
        Optional<Detection> found = detector.detect(text(row));
        boolean mayBeOther = found.isEmpty() && !candidates.isEmpty();
        return new Result(row, found, mayBeOther ? ofAnyLanguage.detect(text(row)) : Optional.empty());
    }

    private void write(Result result, TableWriter output) {
        rows++;
        if (result.other.isPresent()) {
            inOtherLanguages++;
            otherLanguages.add(result.other.get().language().tag());
        } else if (result.found.isEmpty()) {
            unclear++;
        }
        output.row(result.row)
                .text(result.found.map(found -> found.language().tag()).orElse(null))
                .number(result.found
                        .map(found -> Math.round(1000 * found.confidence()) / 1000.0)
                        .orElse(Double.NaN))
                .add();
    }

    private String warning() {
        String warning = "The language is missing in " + Counted.of(unclear + inOtherLanguages, "row") + " of "
                + String.format(Locale.ROOT, "%,d", rows) + ".";
        if (unclear > 0) {
            warning += " " + Counted.of(unclear, "text is", "texts are") + " empty, too short or unclear.";
        }
        if (inOtherLanguages > 0) {
            warning += " " + Counted.of(inOtherLanguages, "text seems", "texts seem")
                    + " to be in a language that is not a candidate (" + Suggestion.list(otherLanguages) + ").";
        }
        return warning;
    }
}
