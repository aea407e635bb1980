package org.lexitally.engine.ops.text.translate;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Google's, DeepL's or LibreTranslate's API on loopback, as their docs describe it. It "translates" by putting a text in
 * brackets.
 */
final class LoopbackService implements AutoCloseable {
    static final String KEY = "s3cret-key-42";

    /** Drops the connection. */
    static final Reply NO_REPLY = new Reply(0, "", Map.of());

    record Call(String uri, Headers headers, String body, List<String> texts, String source, String target) {}

    record Reply(int status, String body, Map<String, String> headers) {}

    /** Gives null to leave a call to the service's usual behavior. */
    interface Script {
        Reply answer(Call call) throws InterruptedException;
    }

    final Service service;
    final List<Call> calls = new CopyOnWriteArrayList<>();
    final AtomicInteger mostAtOnce = new AtomicInteger();
    volatile Script script = call -> null;

    private final AtomicInteger atOnce = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    LoopbackService(Service service) throws IOException {
        this.service = service;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    InetSocketAddress socket() {
        return server.getAddress();
    }

    String address() {
        return "http://127.0.0.1:" + socket().getPort();
    }

    List<String> received() {
        return calls.stream().flatMap(call -> call.texts().stream()).toList();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            Json json = Json.parse(body);
            boolean deepl = service == Service.DEEPL;
            var call = new Call(
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    new String(body, StandardCharsets.UTF_8),
                    json.get(deepl ? "text" : "q").items().stream()
                            .map(Json::text)
                            .toList(),
                    json.get(deepl ? "source_lang" : "source").text(),
                    json.get(deepl ? "target_lang" : "target").text());
            calls.add(call);
            mostAtOnce.accumulateAndGet(atOnce.incrementAndGet(), Math::max);
            Reply scripted = script.answer(call);
            atOnce.decrementAndGet();
            if (NO_REPLY.equals(scripted)) {
                return;
            }
            Reply reply =
                    scripted != null ? scripted : usual(exchange.getRequestURI().getPath(), call, json, body.length);
            byte[] bytes = reply.body().getBytes(StandardCharsets.UTF_8);
            reply.headers().forEach(exchange.getResponseHeaders()::add);
            // On a connection that is kept, this server's replies wait 40 ms for an acknowledgement.
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(reply.status(), bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply usual(String path, Call call, Json json, int bytes) {
        String own =
                switch (service) {
                    case GOOGLE -> "/language/translate/v2";
                    case DEEPL -> "/v2/translate";
                    default -> "/translate";
                };
        if (!path.equals(own) || !call.headers().getFirst("Content-Type").startsWith("application/json")) {
            return error(404, "Not Found");
        }
        List<String> translations =
                call.texts().stream().map(text -> "[" + text + "]").toList();
        if (service == Service.GOOGLE) {
            if (!KEY.equals(call.headers().getFirst("X-goog-api-key"))) {
                return error(400, "API key not valid. Please pass a valid API key.");
            }
            if (call.texts().size() > 128 || bytes > 100_000) {
                return error(400, "Too many text segments");
            }
            boolean html = !"text".equals(json.get("format").text());
            return success(translations.stream()
                    .map(text -> html ? text.replace("'", "&#39;") : text)
                    .toList());
        }
        if (service == Service.DEEPL) {
            if (!("DeepL-Auth-Key " + KEY).equals(call.headers().getFirst("Authorization"))) {
                return error(403, "Forbidden");
            }
            return call.texts().size() > 50 || bytes > 128 * 1024 ? error(413, "Too large") : success(translations);
        }
        String key = json.get("api_key").text();
        return key == null || key.equals(KEY) ? success(translations) : error(403, "Invalid API key");
    }

    Reply success(List<String> translations) {
        Map<String, ?> body =
                switch (service) {
                    case GOOGLE -> Map.of("data", Map.of("translations", each("translatedText", translations)));
                    case DEEPL -> Map.of("translations", each("text", translations));
                    default -> Map.of("translatedText", translations);
                };
        return new Reply(200, Json.write(body), Map.of());
    }

    private static List<Map<String, String>> each(String field, List<String> values) {
        return values.stream().map(value -> Map.of(field, value)).toList();
    }

    Reply error(int status, String message) {
        Map<String, ?> body =
                switch (service) {
                    case GOOGLE -> Map.of("error", Map.of("code", status, "message", message));
                    case DEEPL -> Map.of("message", message);
                    default -> Map.of("error", message);
                };
        return new Reply(status, Json.write(body), Map.of());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
