package parlor.server.http;

import static java.util.Objects.requireNonNull;

import io.netty.util.NetUtil;

import java.net.InetAddress;
import java.util.HexFormat;

/**
 * Where a request really came from, once trusted proxies are seen through.
 *
 * @param host the host and port that the client asked for
 * @param secure whether the client used HTTPS
 */
public record Peer(String address, String host, boolean secure) {
    private static final int IPV6_NETWORK_BYTES = 8;

    /** What the limits for one address count by: an IPv4 address, or the /64 of an IPv6 one. */
    public String network() {
        return address.indexOf(':') < 0
                ? address
                : networkOf(requireNonNull(NetUtil.createInetAddressFromIpAddressString(address)));
    }

    /** One IPv6 subscriber has a whole /64 to choose addresses from. */
    public static String networkOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return bytes.length > IPV6_NETWORK_BYTES
                ? HexFormat.of().formatHex(bytes, 0, IPV6_NETWORK_BYTES) + "/64"
                : address.getHostAddress();
    }
}
