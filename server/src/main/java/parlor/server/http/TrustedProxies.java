package parlor.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.StartupException;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reverse proxies whose {@code X-Forwarded-*} headers are believed. */
public final class TrustedProxies {
    private static final Logger LOG = LoggerFactory.getLogger(TrustedProxies.class);
    private static final String FORWARDED_FOR = "X-Forwarded-For";

    /** Some proxies add the client's port. */
    private static final Pattern WITH_PORT = Pattern.compile("([\\d.]+|\\[[^]]+]):\\d+");

    private final List<IpSubnetFilterRule> subnets;
    private final AtomicBoolean warned = new AtomicBoolean();

    /**
     * Trusts these IP addresses and CIDR ranges.
     *
     * @throws StartupException naming one that is neither
     */
    public TrustedProxies(List<String> ranges) {
        subnets = ranges.stream().map(String::strip).map(TrustedProxies::subnet).toList();
    }

    private static IpSubnetFilterRule subnet(String range) {
        String[] parts = range.split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (address != null) {
            int bits = address.getAddress().length * Byte.SIZE;
            String prefix = parts.length == 2 ? parts[1] : String.valueOf(bits);
            if (prefix.matches("\\d{1,3}") && Integer.parseInt(prefix) <= bits) {
                return new IpSubnetFilterRule(
                        address, Integer.parseInt(prefix), IpFilterRuleType.ACCEPT);
            }
        }
        throw new StartupException(
                "A trusted proxy must be an IP address or a range such as 10.0.0.0/8, not \""
                        + range + "\".");
    }

    public Peer peer(InetAddress socketAddress, HttpHeaders headers) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        if (!trusts(socketAddress)) {
            warnOfForgottenProxy(socketAddress, headers);
            return new Peer(NetUtil.toAddressString(socketAddress), host, false);
        }
        // Each proxy appends the address it saw; what is left of the first stranger may be forged.
        InetAddress client = socketAddress;
        String[] hops = String.join(",", headers.getAll(FORWARDED_FOR)).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && trusts(client); i--) {
            InetAddress hop = addressIn(hops[i].strip());
            if (hop == null) {
                break;
            }
            client = hop;
        }
        String scheme = outermost(headers.get("X-Forwarded-Proto", ""));
        return new Peer(
                NetUtil.toAddressString(client),
                outermost(headers.get("X-Forwarded-Host", host)),
                scheme.equalsIgnoreCase("https") || scheme.equalsIgnoreCase("wss"));
    }

    private static @Nullable InetAddress addressIn(String hop) {
        Matcher withPort = WITH_PORT.matcher(hop);
        return NetUtil.createInetAddressFromIpAddressString(
                withPort.matches() ? withPort.group(1) : hop);
    }

    /** In a chain of proxies each may add a value, and the first faced the client. */
    private static String outermost(String values) {
        return values.split(",", 2)[0].strip();
    }

    /** Only for a nearby address, so that a stranger cannot talk the host into trusting them. */
    private void warnOfForgottenProxy(InetAddress address, HttpHeaders headers) {
        if ((address.isLoopbackAddress() || address.isSiteLocalAddress())
                && headers.contains(FORWARDED_FOR)
                && !warned.getAndSet(true)) {
            LOG.warn(
                    "Ignoring X-Forwarded-For from {}. If that is your proxy, name it with"
                            + " --trusted-proxy, or all who come through it share one address's limits.",
                    NetUtil.toAddressString(address));
        }
    }

    public boolean trusts(InetAddress address) {
        return subnets.stream()
                .anyMatch(subnet -> subnet.matches(new InetSocketAddress(address, 0)));
    }
}
