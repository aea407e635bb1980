package org.lexitally.engine.ops.text.translate;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.text.TextInput;

/** Runs of the translator, always against an address that the test gives, and with short pauses. */
final class Trial {
    static final Columns COLUMNS = Columns.of(Column.text("language"), Column.text("text"));

    final List<String> warnings = new ArrayList<>();
    final Path cache;
    String key = LoopbackService.KEY;
    String target = "en";
    long cap = 10_000_000;
    int atOnce = 1;
    Duration timeout = Duration.ofSeconds(30);
    DoubleConsumer progress = share -> {};

    private final Server server;

    Trial(LoopbackService service, Path cache) {
        this(service.service, service.address(), cache);
    }

    Trial(Service service, String address, Path cache) {
        if (!address.startsWith("http://127.0.0.1:")) {
            throw new IllegalArgumentException("Tests stay on loopback, and " + address + " does not");
        }
        server = new Server(service, address);
        this.cache = cache;
    }

    static String[] numbered(int count) {
        return IntStream.range(0, count).mapToObj(i -> "frase " + i).toArray(String[]::new);
    }

    Translator translator(Columns columns) {
        return new Translator(
                columns,
                new Translator.Options(
                        new TextInput.Options("text", "language", "", false),
                        target,
                        server,
                        cap,
                        new TranslationCache(cache.toString()),
                        new Translator.Pace(atOnce, timeout, Duration.ofMillis(1))));
    }

    /** From each row's language and text in turn. */
    List<Translator.Result> rows(String... cells) {
        var table = new MemoryTable(COLUMNS);
        for (int i = 0; i < cells.length; i += 2) {
            table.add(cells[i], cells[i + 1]);
        }
        try (Translator translator = translator(COLUMNS)) {
            translator.fetch(table, () -> key, progress);
            List<Translator.Result> results =
                    table.rows().stream().map(translator::translate).toList();
            translator.report(warnings::add);
            return results;
        }
    }

    /** Each Spanish text's translation, or else its problem. */
    List<String> spanish(String... texts) {
        return rows(Stream.of(texts).flatMap(text -> Stream.of("es", text)).toArray(String[]::new)).stream()
                .map(result -> result.text() == null ? result.problem() : result.text())
                .toList();
    }
}
