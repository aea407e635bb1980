package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text Translator with KNIME's credentials and proxy settings, against two servers on loopback. */
class TextTranslatorIT {
    private static final String KEY = "s3cret-key-42";

    @TempDir
    Path scratch;

    /** Answers as DeepL does for one text, and notes the key that it got. */
    private static HttpServer deepl(String translation, List<String> keys) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/v2/translate", exchange -> {
            try (exchange) {
                String key = exchange.getRequestHeaders().getFirst("Authorization");
                keys.add(key);
                boolean refused =
                        new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8).contains("mal");
                String reply = refused
                        ? "{\"message\":\"Not for " + key + "\"}"
                        : "{\"translations\":[{\"text\":\"" + translation + "\"}]}";
                exchange.sendResponseHeaders(refused ? 400 : 200, 0);
                exchange.getResponseBody().write(reply.getBytes(StandardCharsets.UTF_8));
            }
        });
        server.start();
        return server;
    }

    @Test
    void theKeyIsSentButNeverSavedOrLoggedAndTheProxyIsUsed() throws Exception {
        assumeTrue(Knime.find().isPresent(), "KNIME_HOME is not set");
        List<String> direct = new CopyOnWriteArrayList<>();
        List<String> proxied = new CopyOnWriteArrayList<>();
        HttpServer server = deepl("direct", direct);
        HttpServer proxy = deepl("proxied", proxied);
        try {
            Path workflow = prepare(server);
            assertThat(translations(workflow, "uno")).containsExactly("one", "direct", "");
            Files.writeString(
                    Files.createDirectories(scratch.resolve("configuration/.settings"))
                            .resolve("org.eclipse.core.net.prefs"),
                    """
                    eclipse.preferences.version=1
                    proxiesEnabled=true
                    systemProxiesEnabled=false
                    nonProxiedHosts=intranet
                    proxyData/HTTP/host=127.0.0.1
                    proxyData/HTTP/hasAuth=false
                    proxyData/HTTP/port=""" + proxy.getAddress().getPort());
            assertThat(translations(workflow, "dos")).containsExactly("one", "proxied", "");
            assertThat(translations(workflow, "uno")).as("From the cache").containsExactly("one", "direct", "");
        } finally {
            server.stop(0);
            proxy.stop(0);
        }
        assertThat(direct).containsOnly("DeepL-Auth-Key " + KEY);
        assertThat(proxied).containsOnly("DeepL-Auth-Key " + KEY);
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertHasNoKey(file.toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
    }

    /** Eclipse logs its own command line, on which the batch executor must be given the credentials. */
    private static void assertHasNoKey(String place, String text) {
        assertThat(text.replace("-credential=deepl;me;" + KEY, "").contains(KEY))
                .as("The key is in %s", place)
                .isFalse();
    }

    private Path prepare(HttpServer server) throws IOException {
        Path workflow = Knime.copy(Build.ROOT.resolve("test-workflows/translate-and-align"), scratch);
        new SavedSettings(workflow)
                .set("Text Translator", "service", "DEEPL")
                .set(
                        "Text Translator",
                        "server",
                        "http://127.0.0.1:" + server.getAddress().getPort())
                .set("Text Translator", "credentials", "deepl")
                .set("Text Translator", "characterCap", 100)
                .set("Text Translator", "cacheFolder", scratch.resolve("cache"));
        Path file = workflow.resolve("workflow.knime");
        String credentials = """
                <config key="workflow_credentials"><config key="deepl">
                <entry key="name" type="xstring" value="deepl"/><entry key="login" type="xstring" value="me"/>
                </config></config>""";
        Files.writeString(file, Files.readString(file).replace("<config key=\"workflow_credentials\"/>", credentials));
        return workflow;
    }

    private List<String> translations(Path workflow, String spanish) throws Exception {
        Files.writeString(
                workflow.resolve("data/texts.csv"),
                "id,rater,language,text\n1,ref,en,one\n1,mt,es," + spanish + "\n2,mt,pt,mal\n");
        String log = Knime.find()
                .orElseThrow()
                .execute(workflow, scratch, "-credential=deepl;me;" + KEY)
                .succeeded();
        assertThat(log).contains("Not for DeepL-Auth-Key [key]");
        assertHasNoKey("the console", log);
        ResultTable result = ResultTable.read(workflow.resolve("data/out/translations.csv"));
        return result.rows().stream()
                .map(row -> row.trimmed(result.names().indexOf("Translated Text")))
                .toList();
    }
}
