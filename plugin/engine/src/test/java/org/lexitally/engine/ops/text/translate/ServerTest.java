package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.ops.text.translate.LoopbackService.Reply;

/** Addresses are only read here, apart from those of the test's own servers on loopback. */
@Isolated
class ServerTest {

    @ParameterizedTest
    @CsvSource({
        "LIBRETRANSLATE, localhost:5000, http://localhost:5000",
        "LIBRETRANSLATE, ' HTTP://LocalHost:5000/translate/ ', http://localhost:5000",
        "LIBRETRANSLATE, mt.invalid/Libre/, https://mt.invalid/Libre",
        "DEEPL, https://mt.invalid/v2/translate, https://mt.invalid",
        "GOOGLE, https://mt.invalid/language/translate/v2, https://mt.invalid"
    })
    void anAddressMayBeTypedAsPeopleDo(Service service, String typed, String address) {
        assertThat(new Server(service, typed)).hasToString(service.label() + " at " + address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"https://me:s3cret@mt.invalid", "https://mt.invalid/?key=s3cret", "ftp://s3cret", "a s3cret"})
    void anAddressThatIsRefusedIsNotRepeated(String typed) {
        assertThatThrownBy(() -> new Server(Service.GOOGLE, typed))
                .isInstanceOf(InputException.class)
                .hasMessageNotContaining("s3cret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://mt.invalid", "http://localhost.invalid", "http://127.0.0.1.invalid"})
    void aKeyNeverLeavesTheComputerUnencrypted(String address) {
        var server = new Server(Service.LIBRETRANSLATE, address);
        assertThatThrownBy(() -> new ServiceClient(server, "key", Duration.ofSeconds(1)))
                .hasMessageContaining("unencrypted");
        assertThat(server.destination()).startsWith("The texts leave this computer unencrypted.");
    }

    @Test
    void whatIsForThisComputerGoesThroughNoProxyElsewhere() {
        var proxy = new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved("proxy.invalid", 8080));
        var local = new Server(Service.APERTIUM, "http://[::1]:2737");
        assertThat(local.through(proxy)).isEqualTo(Proxy.NO_PROXY);
        assertThat(local.destination()).endsWith("on the computer that runs this workflow.");
        assertThat(new Server(Service.APERTIUM, "https://mt.invalid").through(proxy))
                .isEqualTo(proxy);
    }

    @Test
    void aFreeKeyChoosesDeeplsFreeServerUnlessAnAddressIsGiven() {
        assertThat(new Server(Service.DEEPL, "").uri("/v2", "k:fx")).hasHost("api-free.deepl.com");
        assertThat(new Server(Service.DEEPL, "").uri("/v2", "k")).hasHost("api.deepl.com");
        assertThat(new Server(Service.DEEPL, "mt.invalid").uri("/v2", "k:fx")).hasHost("mt.invalid");
    }

    /** The proxy answers by itself, and only if it gets both its password and DeepL's header. */
    @Test
    void javasDefaultProxyIsUsedWithItsPassword(@TempDir Path cache) throws IOException {
        ProxySelector selector = ProxySelector.getDefault();
        Authenticator authenticator = Authenticator.getDefault();
        try (var server = new LoopbackService(Service.DEEPL);
                var proxy = new LoopbackService(Service.DEEPL)) {
            proxy.script = call -> "Basic bWU6cHc=".equals(call.headers().getFirst("Proxy-Authorization"))
                    ? null
                    : new Reply(407, "", Map.of("Proxy-Authenticate", "Basic realm=\"office\""));
            ProxySelector.setDefault(ProxySelector.of(proxy.socket()));
            assertThatThrownBy(() -> new Translations(server, cache).spanish("uno"))
                    .hasMessageContaining("behind a proxy");
            Authenticator.setDefault(new Authenticator() {
                @Override
                protected PasswordAuthentication getPasswordAuthentication() {
                    return new PasswordAuthentication("me", "pw".toCharArray());
                }
            });
            assertThat(new Translations(server, cache).spanish("uno")).containsExactly("[uno]");
            assertThat(server.calls).isEmpty();

            proxy.calls.clear();
            proxy.script = call -> proxy.calls.size() == 1
                    ? new Reply(407, "", Map.of("Proxy-Authenticate", "Basic realm=\"office\""))
                    : LoopbackService.NO_REPLY;
            var capped = new Translations(server, cache);
            capped.cap = 12;
            assertThatThrownBy(() -> capped.spanish("dos")).hasMessageContaining("the cap of 12");
            assertThat(String.join("", proxy.received())).hasSizeLessThanOrEqualTo(12);
        } finally {
            ProxySelector.setDefault(selector);
            Authenticator.setDefault(authenticator);
        }
    }
}
