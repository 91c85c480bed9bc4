package parlor.server.net;

import static java.util.Objects.requireNonNullElse;

import io.netty.util.NetUtil;

import org.jspecify.annotations.Nullable;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where people can reach this server.
 *
 * @param local for a browser on this machine
 * @param lan for other devices on the network; null if the server is not listening on one
 * @param publicUrl as the host gave it, if they did
 */
public record Addresses(
        String local, @Nullable String lan, @Nullable String publicUrl) {
    /** Bridges and tunnels, which have addresses that a friend's phone is unlikely to reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|bridge|tun|tap|utun|wg|tailscale|zt).*");

    public static Addresses of(InetSocketAddress bound, @Nullable URI publicUrl) {
        InetAddress host = bound.getAddress();
        int port = bound.getPort();
        String given = publicUrl == null ? null : publicUrl.toString();
        if (host.isAnyLocalAddress()) {
            return new Addresses(
                    "http://localhost:" + port,
                    lanAddress().map(lan -> url(lan, port)).orElse(null),
                    given);
        }
        return new Addresses(
                url(host, port), host.isLoopbackAddress() ? null : url(host, port), given);
    }

    /** The start of every link that people share. */
    public String shared() {
        return requireNonNullElse(publicUrl, requireNonNullElse(lan, local));
    }

    private static String url(InetAddress host, int port) {
        return "http://" + NetUtil.toSocketAddressString(NetUtil.toAddressString(host), port);
    }

    private static Optional<InetAddress> lanAddress() {
        try {
            var candidates = new ArrayList<NetworkInterface>();
            for (NetworkInterface each :
                    Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp() && !each.isLoopback()) {
                    candidates.add(each);
                }
            }
            return candidates.stream()
                    .sorted(Comparator.comparing((NetworkInterface each) ->
                                    VIRTUAL.matcher(each.getName()).matches())
                            .thenComparing(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(Inet4Address.class::isInstance)
                    .min(Comparator.comparing(InetAddress::isLinkLocalAddress));
        } catch (SocketException noInterfaces) {
            return Optional.empty();
        }
    }
}
