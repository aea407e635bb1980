package org.lexitally.cli;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.ops.score.matches.MatchFinder;

/** Runs Match Finder for the word "sad" on English texts, and serves its page and that page's parts on loopback. */
final class ServedMatches extends Context implements AutoCloseable {
    private static final List<Input> INPUTS = MatchFinder.OPERATION.inputs();

    final Map<String, String> parts = new HashMap<>();
    final List<String> asked = new CopyOnWriteArrayList<>();

    private final MemoryTable texts = new MemoryTable(columns());
    private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private String page = "";

    ServedMatches(int count, IntFunction<String> text) throws IOException {
        super(MatchFinder.OPERATION.guess(Settings.DEFAULTS, columns(), doubt -> {}));
        for (int row = 0; row < count; row++) {
            texts.add("p" + row, "en", text.apply(row));
        }
        run(MatchFinder.OPERATION.plan(this));
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            String part = path.replace("/parts/", "");
            if (parts.containsKey(part)) {
                asked.add(part);
            }
            byte[] content = parts.getOrDefault(part, page).getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, content.length);
            try (exchange) {
                exchange.getResponseBody().write(content);
            }
        });
        server.start();
    }

    private static Columns columns() {
        return Columns.of(Column.text("id"), Column.text("language"), Column.text("text"));
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    @Override
    public boolean wants(Output output) {
        return output.equals(MatchFinder.PAGE);
    }

    @Override
    public boolean servesPages() {
        return true;
    }

    @Override
    public void attach(String name, String json) {
        parts.put(name, json);
    }

    @Override
    protected void accept(Output output, Object content) {
        page = output.frame().apply(content.toString());
    }

    @Override
    protected Table find(Input input, Progress progress) {
        return switch (INPUTS.indexOf(input)) {
            case 0 -> texts;
            case 1 -> new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry"))).add("sad", "sad");
            default -> null;
        };
    }

    @Override
    public Workers workers() {
        return Workers.CALLER_ONLY;
    }

    @Override
    public void warn(String warning) {
        // The texts are no prose, which is of no concern here.
    }

    @Override
    protected TableWriter create(Output output, Schema schema) {
        throw new AssertionError("No table is wanted.");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
