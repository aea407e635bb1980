package org.lexitally.engine.ops.text.translate;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.text.TextSettings;

/** Runs of the translator, always against an address that the test gives, and with short pauses. */
final class Translations {
    static final Columns COLUMNS = Columns.of(Column.text("language"), Column.text("text"));

    final List<String> warnings = new ArrayList<>();
    final Path cache;
    String key = LoopbackService.KEY;
    String target = "en";
    int cap = 10_000_000;
    int atOnce = 1;
    int timeout = 30;

    private final Settings server;

    /** A row's values in the new columns. */
    record Result(String text, String language, String problem) {}

    Translations(LoopbackService service, Path cache) {
        this(service.service, service.address(), cache);
    }

    Translations(Service service, String address, Path cache) {
        if (!address.startsWith("http://127.0.0.1:")) {
            throw new IllegalArgumentException("Tests stay on loopback, and " + address + " does not");
        }
        server = Settings.DEFAULTS.with(Translator.SERVICE, service).with(Translator.SERVER, address);
        this.cache = cache;
    }

    static String[] numbered(int count) {
        return IntStream.range(0, count).mapToObj(i -> "frase " + i).toArray(String[]::new);
    }

    MemoryTable run(Table texts) {
        Operation usual = Translator.OPERATION;
        Run.Result result = Run.of(new Operation(
                        usual.inputs(),
                        usual.settings(),
                        usual.outputs(),
                        false,
                        context -> new Translator(context, Duration.ofMillis(1))))
                .with(Translator.TEXTS, texts)
                .with(TextSettings.TEXT_COLUMN, "text")
                .with(TextSettings.LANGUAGE_COLUMN, "language")
                .with(server)
                .with(Translator.TARGET_LANGUAGE, target)
                .with(Translator.KEY, () -> key)
                .with(Translator.CHARACTER_CAP, cap)
                .with(Translator.CACHE, cache.toString())
                .with(Translator.REQUESTS_AT_ONCE, atOnce)
                .with(Translator.TIMEOUT, timeout)
                .execute();
        warnings.addAll(result.warnings());
        return result.table(Translator.TRANSLATIONS);
    }

    /** The output's columns for an input with these. */
    Columns columns(Columns input) {
        return run(new MemoryTable(input)).columns();
    }

    /** From each row's language and text in turn. */
    List<Result> rows(String... cells) {
        var table = new MemoryTable(COLUMNS);
        for (int i = 0; i < cells.length; i += 2) {
            table.add(cells[i], cells[i + 1]);
        }
        return run(table).rows().stream()
                .map(row -> new Result(row.text(2), row.text(3), row.text(4)))
                .toList();
    }

    /** Each Spanish text's translation, or else its problem. */
    List<String> spanish(String... texts) {
        return rows(Stream.of(texts).flatMap(text -> Stream.of("es", text)).toArray(String[]::new)).stream()
                .map(result -> result.text() == null ? result.problem() : result.text())
                .toList();
    }
}
