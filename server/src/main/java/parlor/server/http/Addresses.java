package parlor.server.http;

import static java.util.Objects.requireNonNullElse;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.util.NetUtil;

import org.jspecify.annotations.Nullable;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where people can reach this server.
 *
 * @param local for a browser on this machine
 * @param lan for other devices on the network; null if the server knows of no such address
 * @param publicUrl as the host gave it, if they did
 * @param isolated whether it listens in a container or WSL, which hides the computer's address
 */
public record Addresses(
        String local, @Nullable String lan, @Nullable String publicUrl, boolean isolated) {
    private static final Pattern AUTHORITY = Pattern.compile(
            "(?<host>[a-z0-9_][a-z0-9_.-]{0,252}|\\[[0-9a-f:.]{2,45}])(?<port>:[1-9]\\d{0,4})?");

    public static Addresses of(InetSocketAddress bound, @Nullable URI publicUrl) {
        return of(bound, publicUrl, LocalNetwork.ofThisMachine());
    }

    static Addresses of(InetSocketAddress bound, @Nullable URI publicUrl, LocalNetwork network) {
        InetAddress host = bound.getAddress();
        int port = bound.getPort();
        String given = publicUrl == null ? null : publicUrl.toString();
        if (host.isAnyLocalAddress()) {
            return new Addresses(
                    "http://localhost:" + port,
                    network.lanAddress().map(lan -> url(lan, port)).orElse(null),
                    given,
                    network.isIsolated());
        }
        return new Addresses(
                url(host, port), host.isLoopbackAddress() ? null : url(host, port), given, false);
    }

    /** The start of a link that no request has asked for, such as a reset link. */
    public String shared() {
        return requireNonNullElse(publicUrl, requireNonNullElse(lan, local));
    }

    /**
     * The start of the links that the sender of this request shares. It rests on their word, so it
     * must be shown to nobody else.
     */
    public String sharedBy(Request request) {
        Matcher asked = AUTHORITY.matcher(request.peer().host().toLowerCase(Locale.ROOT));
        if (publicUrl != null || !asked.matches()) {
            return shared();
        }
        // Behind a proxy that is not trusted, only the Referer tells an image's scheme.
        boolean https = request.isHttps()
                || request.header(HttpHeaderNames.REFERER)
                        .orElse("")
                        .startsWith("https://" + asked.group() + "/");
        String scheme = https ? "https://" : "http://";
        String host = asked.group("host");
        // Many systems resolve their own short name to loopback, and phones not at all.
        boolean ownName = host.matches("[^.:]+") && isLoopback(request.peer().address());
        if (!isLoopback(host) && !ownName) {
            return scheme + asked.group();
        }
        // The port is the browser's, since a container may have published ours as another.
        return requireNonNullElse(
                lan,
                scheme
                        + (host.matches("127\\.[\\d.]+|\\[::1]") ? host : "localhost")
                        + requireNonNullElse(asked.group("port"), ""));
    }

    /** Whether this name or address leads each device to itself. Nothing is looked up. */
    public static boolean isLoopback(String host) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
        return address == null
                ? host.matches("(.+\\.)?localhost(\\.localdomain)?\\.?")
                : address.isLoopbackAddress() || address.isAnyLocalAddress();
    }

    private static String url(InetAddress host, int port) {
        return "http://" + NetUtil.toSocketAddressString(NetUtil.toAddressString(host), port);
    }
}
