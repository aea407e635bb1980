package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands translate, align and explain. Every text that is translated goes to a server on loopback. */
class TranslationCommandsTest {
    private static final String KEY = "s3cret-key-42";
    private static final String TEXTS = "language,text\nes,un can tan fiel\nen,a sad cat here\n";
    private static final String PAIRS = "id,rater,text\n1,ref,aa bb\n1,mt,AA bb\n2,ref,cc dd\n2,mt,ee ff gg\n";

    @TempDir
    Path folder;

    private final List<String> authorizations = new CopyOnWriteArrayList<>();
    private HttpServer server;

    /** Gives "a happy dog" for any text: as Apertium does, or as DeepL does if it gets the key. */
    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getRequestBody().readAllBytes();
                String authorization = exchange.getRequestHeaders().getFirst("Authorization");
                authorizations.add(String.valueOf(authorization));
                boolean refused = authorization != null && !authorization.endsWith(KEY);
                String reply = """
                        {"responseData": {"translatedText": "a happy dog"}, "translations": [{"text": "a happy dog"}],
                         "message": "Not for %s"}""".formatted(authorization);
                exchange.sendResponseHeaders(refused ? 403 : 200, 0);
                exchange.getResponseBody().write(reply.getBytes(StandardCharsets.UTF_8));
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    /** In the arguments, {@code ~} stands for the test's folder. */
    private Ran run(String input, String arguments) {
        return Ran.of(input, Ran.words(arguments, folder));
    }

    private String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private Ran translate(String flags) {
        return run(TEXTS, "translate --server " + address() + " --cache ~/cache " + flags);
    }

    /** In a process of its own, since only that can be given another environment and working directory. */
    private Ran translateWithKey(String key) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("texts.csv"), TEXTS);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(
                List.of("translate", "--service", "deepl", "--server", address(), "--cache", "kept", "texts.csv"));
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().put(TranslateCommand.KEY_VARIABLE, key);
        int status = builder.start().waitFor();
        return new Ran(status, Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    @Test
    void aTranslationIsScoredInItsOwnLanguageWithNoFurtherFlag() throws IOException {
        Files.writeString(folder.resolve("words.csv"), "Category,Entry,Language\njoy,happy,en\njoy,triste,es\n");
        Ran translated = translate("--service apertium -");
        assertThat(translated.out().lines())
                .containsExactly(
                        "language,text,Translated Text,Translated Into,Translation Problem",
                        "es,un can tan fiel,a happy dog,en,",
                        "en,a sad cat here,a sad cat here,en,");
        assertThat(translated.err()).isEmpty();

        Ran scored = run(translated.out(), "score --dictionary ~/words.csv --unit count -");
        assertThat(scored.out())
                .contains("WC,WPS,BigWords,Dic,joy,")
                .containsPattern("a happy dog,en,,3,3,0,33\\.3+\\d,1,");
        assertThat(scored.err()).doesNotContain("Warning");
    }

    @Test
    void nothingIsSentWithoutAChosenServiceOrPastTheCap() {
        assertThat(translate("-").err()).contains("No service is chosen", "--service");
        assertThat(translate("--service apertium --character-cap 13 -").err())
                .contains("have 15 characters, and the cap is 13", "--character-cap");
        assertThat(translate("--service deepl --key " + KEY + " -").status()).isEqualTo(2);
        assertThat(authorizations).isEmpty();
        assertThat(folder.resolve("cache")).doesNotExist();
    }

    @Test
    void theKeyComesFromTheEnvironmentAndOnlyWhenSomethingIsSent() throws Exception {
        assertThat(translateWithKey("").err()).contains("DeepL needs a key", "LEXITALLY_TRANSLATION_KEY");
        assertThat(translateWithKey("wr0ng").err())
                .contains("Not for DeepL-Auth-Key [key]", "LEXITALLY_TRANSLATION_KEY")
                .doesNotContain("wr0ng");
        assertThat(translateWithKey(KEY).out()).contains("a happy dog");
        assertThat(translateWithKey("").out()).as("From the cache").contains("a happy dog");
        assertThat(authorizations).containsExactly("DeepL-Auth-Key wr0ng", "DeepL-Auth-Key " + KEY);
        assertThat(folder.resolve("kept")).isNotEmptyDirectory();
    }

    @Test
    void alignDropsNothingUntilAFilterOrItsLimitIsGiven() {
        assertThat(run(PAIRS, "align --reference ref -").out().lines())
                .hasSize(5)
                .contains("id,rater,text,Similarity,Words,Characters", "2,mt,ee ff gg,0,3,8");

        Ran filtered = run(PAIRS, "align --reference ref --least-similarity 0.5 --table dropped -");
        assertThat(filtered.out().lines().skip(1))
                .containsExactly(
                        "2,ref,cc dd,1,2,5,Similarity under 0.5 or missing",
                        "2,mt,ee ff gg,0,3,8,Similarity under 0.5 or missing");
        assertThat(filtered.err()).contains("Dropped 1 of 2 targets.");
    }

    /** Document i has a mother i % 3 times. The Dutch entry "maar" adds 3i % 8 matches: 84 in all, beside 24 right ones. */
    @Test
    void explainNamesTheWrongEntry() throws IOException {
        Files.writeString(
                folder.resolve("words.csv"), "Category,Entry,Language\nkin,mother,en\nkin,mama,nl\nkin,maar,nl\n");
        var texts = new StringBuilder("document,language,text\n");
        for (int i = 0; i < 24; i++) {
            String rest = "x ".repeat(20 - i % 3 - 3 * i % 8) + "\n";
            texts.append(i + ",en," + "mother ".repeat(i % 3) + "but ".repeat(3 * i % 8) + rest);
            texts.append(i + ",nl," + "mama ".repeat(i % 3) + "maar ".repeat(3 * i % 8) + rest);
        }
        assertThat(run(texts.toString(), "explain --dictionary ~/words.csv -")
                        .out()
                        .lines()
                        .skip(1))
                .singleElement()
                .asString()
                .startsWith("kin,maar,nl,kin,1,")
                .contains(",84,0.77777", "maar (84)");
    }
}
