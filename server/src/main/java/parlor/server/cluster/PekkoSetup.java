package parlor.server.cluster;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;

import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.remote.BoundAddressesExtension;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;

/** Starts Pekko with {@code cluster.conf} and the host's choices, and spells its addresses. */
final class PekkoSetup {
    private static final String SYSTEM = "parlor";

    private PekkoSetup() {}

    static ActorSystem<Void> start(ClusterSettings settings) {

        var artery = new HashMap<String, Object>();
        artery.put("canonical.hostname", host(settings.listen()));
        artery.put("canonical.port", settings.listen().getPort());
        artery.put(
                "bind.hostname", host(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)));
        artery.put("bind.port", 0);
        ClusterKey key = settings.key();
        if (key != null) {

            artery.put("transport", "tls-tcp");
            artery.put(
                    "ssl.config-ssl-engine",
                    Map.of(
                            "key-store", key.file().toString(),
                            "trust-store", key.file().toString(),
                            "key-store-password", key.password(),
                            "trust-store-password", key.password(),
                            "key-password", key.password()));
        }
        Config config = ConfigFactory.parseMap(artery)
                .atPath("pekko.remote.artery")
                .withFallback(ConfigFactory.parseResources("cluster.conf"));
        return ActorSystem.create(Behaviors.empty(), SYSTEM, ConfigFactory.load(config));
    }

    /** Where Pekko itself listens, behind the {@link ClusterPort}. */
    static InetSocketAddress boundAddress(ActorSystem<?> system) {
        return socketAddress(
                BoundAddressesExtension.get(system).boundAddresses().head()._2().head());
    }

    static InetSocketAddress socketAddress(Address address) {
        return new InetSocketAddress(
                address.getHost().orElseThrow(), address.getPort().orElseThrow());
    }

    /** Unresolved still if there is no such host, as when a container has yet to start. */
    static InetSocketAddress resolve(InetSocketAddress seed) {
        return new InetSocketAddress(seed.getHostString(), seed.getPort());
    }

    static Address address(InetSocketAddress resolved) {
        return new Address("pekko", SYSTEM, host(resolved), resolved.getPort());
    }

    /** Always the IP address, since Pekko would take two spellings for two nodes. */
    private static String host(InetSocketAddress resolved) {
        String ip = resolved.getAddress().getHostAddress();
        return resolved.getAddress() instanceof Inet6Address ? "[" + ip + "]" : ip;
    }

    /** As a host would write it. */
    static String describe(Address address) {
        return address.hostPort().replace(SYSTEM + "@", "");
    }
}
