package org.lexitally.engine.ops.text.translate;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.ops.text.translate.Failure.Kind;

/**
 * Makes one request, and is the only holder of the key. KNIME installs its proxy settings as Java's default selector and
 * authenticator. {@code HttpURLConnection} follows both, while Java 17's {@code HttpClient} ignores SOCKS proxies and,
 * once it has an authenticator, drops the header that carries DeepL's key.
 */
final class ServiceClient {
    private static final int MOST_REPLY_BYTES = 1 << 22;
    private static final int LONGEST_EXPLANATION = 300;

    /** Google reports a limit per minute, and LibreTranslate and Google a bad key, under a status that has other uses. */
    private static final Pattern ABOUT_RATE = Pattern.compile("(?i)rate limit");

    private static final Pattern ABOUT_KEY = Pattern.compile("(?i)api key");

    final Server server;
    private final Protocol protocol;
    private final String key;
    private final Duration timeout;
    private volatile boolean proxyWantsPassword;

    ServiceClient(Server server, String key, Duration timeout) {
        this.server = server;
        protocol = server.service.protocol();
        this.key = key.replaceAll("^[\\h\\v]+|[\\h\\v]+$", "");
        this.timeout = timeout;
        if (this.key.isEmpty() && server.service.needsKey()) {
            throw new InputException(
                    server.service.label() + " needs a key, as the password of the credentials.", Translator.KEY);
        }
        if (!this.key.matches("[!-~]*")) {
            throw new InputException("The key holds a space or another character that no key has.", Translator.KEY);
        }
        if (!this.key.isEmpty()) {
            server.requireSafeForKeys();
        }
    }

    /**
     * One translation for each text. A translation may be blank.
     *
     * @param beforeSending is run once for each time that the texts may be sent, and throws to prevent it
     */
    List<String> translate(List<String> texts, Protocol.Direction direction, Runnable beforeSending) throws Failure {
        List<@Nullable String> translations =
                protocol.translations(post(protocol.request(texts, direction, key), beforeSending));
        if (translations.size() != texts.size()) {
            throw new Failure(
                    Kind.GARBLED,
                    "sent " + Counted.of(translations.size(), "translation") + " for "
                            + Counted.of(texts.size(), "text"));
        }
        return translations.stream()
                .map(text -> text == null ? "" : text.strip())
                .toList();
    }

    /**
     * Where the connection drops, Java repeats a POST once by itself, unless its body is streamed. A streamed body cannot
     * be repeated with a proxy's password either, which matters without HTTPS. Behind such a proxy the body is not streamed,
     * so each request counts twice towards the cap.
     */
    private Json post(Protocol.Request request, Runnable beforeSending) throws Failure {
        boolean streamed = !proxyWantsPassword;
        beforeSending.run();
        if (!streamed) {
            beforeSending.run();
        }
        URI uri = server.uri(request.path(), key);
        ProxySelector selector = ProxySelector.getDefault();
        Proxy proxy = server.through(
                selector == null ? Proxy.NO_PROXY : selector.select(uri).get(0));
        try {
            var connection = (HttpURLConnection) uri.toURL().openConnection(proxy);
            connection.setInstanceFollowRedirects(false);
            connection.setConnectTimeout((int) timeout.toMillis());
            connection.setReadTimeout((int) timeout.toMillis());
            connection.setRequestProperty("Accept", "application/json");
            connection.setRequestProperty("User-Agent", "Lexitally/" + Version.CURRENT);
            request.headers().forEach(connection::setRequestProperty);
            connection.setDoOutput(true);
            byte[] bytes = request.body().getBytes(StandardCharsets.UTF_8);
            if (streamed) {
                connection.setFixedLengthStreamingMode(bytes.length);
            }
            try (OutputStream body = connection.getOutputStream()) {
                body.write(bytes);
            }
            int status = connection.getResponseCode();
            if (status == HttpURLConnection.HTTP_PROXY_AUTH && streamed) {
                proxyWantsPassword = true;
                return post(request, beforeSending);
            }
            try (InputStream body = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                Json reply = Json.parse(body == null ? new byte[0] : body.readNBytes(MOST_REPLY_BYTES));
                if (status != 200) {
                    throw failure(status, reply, pause(connection));
                }
                return reply;
            }
        } catch (SocketTimeoutException e) {
            throw new Failure(Kind.SLOW, "did not answer within " + Counted.of(timeout.toSeconds(), "second"));
        } catch (IOException e) {
            String cause = e instanceof UnknownHostException ? "unknown host " + e.getMessage() : e.getMessage();
            String route = proxy.address() == null ? "" : " through the proxy " + proxy.address();
            throw new Failure(Kind.DOWN, "could not be reached" + route + " (" + quotable(cause) + ")");
        }
    }

    private Failure failure(int status, Json reply, Duration pause) {
        String words = quotable(protocol.explanation(reply));
        String said = " (status " + status + (words.isEmpty() ? "" : ": " + words) + ")";
        Failure own = protocol.failure(status, words, said);
        if (own != null) {
            return own;
        }
        if (status == 429
                || status == 529
                || (status == 403 && ABOUT_RATE.matcher(words).find())) {
            return new Failure(Kind.BUSY, "limits the rate of requests" + said, pause);
        }
        if (status == 400 && ABOUT_KEY.matcher(words).find()) {
            return new Failure(Kind.KEY, "refused access" + said);
        }
        return switch (status) {
            case 400, 413, 414, 422 -> new Failure(Kind.REFUSED, "refused the request" + said);
            case 401, 403 -> new Failure(Kind.KEY, "refused access" + said);
            case 456 -> new Failure(Kind.KEY, "says that the key's quota is used up" + said);
            case 407 -> new Failure(Kind.ADDRESS, "is behind a proxy that wants another name or password" + said);
            case 301, 302, 303, 307, 308 ->
                new Failure(Kind.ADDRESS, "redirects to another address, which is never followed" + said);
            default ->
                status >= 500 || status == 408
                        ? new Failure(Kind.DOWN, "had an error" + said, pause)
                        : new Failure(Kind.ADDRESS, "does not answer as that service does" + said);
        };
    }

    /** The pause that the header Retry-After asks for. It holds seconds or a date. */
    private static Duration pause(HttpURLConnection reply) {
        long seconds = reply.getHeaderFieldInt("Retry-After", -1);
        return seconds >= 0
                ? Duration.ofSeconds(seconds)
                : Duration.ofMillis(
                        Math.max(0, reply.getHeaderFieldDate("Retry-After", 0) - System.currentTimeMillis()));
    }

    /** A server's words, shortened for a message and without the key, which a server may repeat in its error. */
    private String quotable(@Nullable String words) {
        String text = Objects.requireNonNullElse(words, "");
        String hidden = key.isEmpty() ? text : text.replace(key, "[key]");
        return StringUtils.abbreviate(StringUtils.normalizeSpace(hidden), LONGEST_EXPLANATION);
    }
}
