package org.lexitally.engine.ops.text.translate;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.lexitally.engine.api.InputException;

/** Where a service runs. Nothing here touches the network. */
public final class Server {
    /** The hosts that are certain to be this computer. Other names are not looked up, since the answer may change. */
    private static final Pattern THIS_COMPUTER =
            Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?(::1|0:0:0:0:0:0:0:1)]?");

    /** The paths that the services' manuals show after the address. Users paste them, and requests add them anyway. */
    private static final Pattern API_PATH = Pattern.compile("(/language/translate/v2|(/v2)?/translate|/v2)?/*$");

    final Service service;
    private final URI address;

    /** The address is blank for the service's usual one. Errors do not repeat it, since it may hold a secret. */
    public Server(Service service, String typed) {
        if (service == Service.NONE) {
            throw new InputException("No service is chosen, so the texts go nowhere.", Translator.SERVICE);
        }
        this.service = service;
        URI uri = parse(typed.isBlank() ? service.usualAddress : typed.strip());
        if (uri.getRawUserInfo() != null || uri.getRawQuery() != null) {
            throw new InputException(
                    "The server's address is saved with the workflow, so it may hold no password and nothing after a"
                            + " question mark. Give a key as credentials.",
                    Translator.SERVER);
        }
        address = URI.create((uri.getScheme() + "://" + uri.getRawAuthority()).toLowerCase(Locale.ROOT)
                + API_PATH.matcher(uri.getRawPath()).replaceFirst(""));
    }

    private static URI parse(String typed) {
        var refusal = new InputException(
                "The server's address is not of the form https://host or http://localhost:5000.", Translator.SERVER);
        try {
            var uri = new URI(typed.contains("://") ? typed : "https://" + typed);
            if (uri.getHost() == null
                    || uri.getPort() > 65_535
                    || !uri.getScheme().matches("(?i)https?")) {
                throw refusal;
            }
            return !typed.contains("://") && isLocal(uri.getHost()) ? new URI("http://" + typed) : uri;
        } catch (URISyntaxException e) {
            throw refusal;
        }
    }

    private static boolean isLocal(String host) {
        return THIS_COMPUTER.matcher(host).matches();
    }

    private boolean isEncrypted() {
        return address.getScheme().equals("https");
    }

    private boolean isDeeplsOwn() {
        return address.toString().equals(Service.DEEPL.usualAddress);
    }

    /** A sentence that tells the user where the texts go. */
    public String destination() {
        if (isLocal(address.getHost())) {
            return "The texts go to " + this + ", on the computer that runs this workflow.";
        }
        return "The texts leave this computer" + (isEncrypted() ? "" : " unencrypted") + ". They go to " + this
                + (isDeeplsOwn() ? ", or with a free key at " + DeeplProtocol.FREE_ADDRESS : "") + ".";
    }

    /** Refuses an address to which a key would travel in the clear. */
    void requireSafeForKeys() {
        if (!isEncrypted() && !isLocal(address.getHost())) {
            throw new InputException(
                    "The key would travel unencrypted to " + address + ". Give an address that starts with https.",
                    Translator.SERVER);
        }
    }

    URI uri(String path, String key) {
        return URI.create((isDeeplsOwn() && key.endsWith(":fx") ? DeeplProtocol.FREE_ADDRESS : address) + path);
    }

    /** The proxy that the settings name. Texts for a server on this computer never go through a proxy on another. */
    Proxy through(Proxy named) {
        boolean remote = named.address() instanceof InetSocketAddress proxy && !isLocal(proxy.getHostString());
        return remote && isLocal(address.getHost()) ? Proxy.NO_PROXY : named;
    }

    /** What tells this server's translations from those of others. */
    String identity() {
        return service.name() + " " + address;
    }

    @Override
    public String toString() {
        return service.label() + " at " + address;
    }
}
