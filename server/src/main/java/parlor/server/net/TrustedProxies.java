package parlor.server.net;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;

import parlor.server.support.StartupException;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;

/** The reverse proxies whose {@code X-Forwarded-*} headers are believed. */
public final class TrustedProxies {
    private final List<IpSubnetFilterRule> subnets;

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

    Peer peer(InetAddress socketAddress, HttpHeaders headers) {
        String host = headers.get(HttpHeaderNames.HOST, "");
        if (!trusts(socketAddress)) {
            return new Peer(NetUtil.toAddressString(socketAddress), host, false);
        }
        // Each proxy appends the address it saw; what is left of the first stranger may be forged.
        InetAddress client = socketAddress;
        String[] hops = String.join(",", headers.getAll("X-Forwarded-For")).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && trusts(client); i--) {
            InetAddress hop = NetUtil.createInetAddressFromIpAddressString(hops[i].strip());
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return new Peer(
                NetUtil.toAddressString(client),
                headers.get("X-Forwarded-Host", host),
                headers.get("X-Forwarded-Proto", "").startsWith("https"));
    }

    boolean trusts(InetAddress address) {
        return subnets.stream()
                .anyMatch(subnet -> subnet.matches(new InetSocketAddress(address, 0)));
    }
}
