package parlor.server.http;

import java.io.File;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * This machine's network adapters, among which is the one that a friend's phone can reach.
 *
 * @param adapters those that are up, without loopback, in the system's order
 * @param inContainer whether this process runs in one
 * @param kernel its version, which tells WSL 2
 */
record LocalNetwork(List<Adapter> adapters, boolean inContainer, String kernel) {
    /** Bridges and tunnels, by their names on Linux and macOS. */
    private static final Pattern VIRTUAL_NAME = Pattern.compile(
            "(docker|br-[0-9a-f]{12}|veth|virbr|vmnet|vmenet|vnic|vbox|lxc|lxd|incus|cni|cali|flannel|cilium|kube"
                    + "|podman|bridge1\\d\\d|dummy|tun|tap|utun|ppp|ipsec|wg|nordlynx|tailscale|zt|feth).*");

    /** The same on Windows, where only the description tells. */
    private static final Pattern VIRTUAL_DESCRIPTION = Pattern.compile(
            "virtual|vethernet|vmnet|vpn|tunnel|wintun|wireguard|tap-|tailscale|zerotier|anyconnect|loopback",
            Pattern.CASE_INSENSITIVE);

    /**
     * One network interface.
     *
     * @param tunnel whether it is a point-to-point link
     * @param hardware whether Linux has a device behind it
     */
    record Adapter(
            String name,
            String description,
            boolean tunnel,
            boolean hardware,
            List<InetAddress> addresses) {
        boolean isVirtual() {
            return tunnel
                    || VIRTUAL_NAME.matcher(name).matches()
                    || VIRTUAL_DESCRIPTION.matcher(description).find();
        }
    }

    static LocalNetwork ofThisMachine() {
        var adapters = new ArrayList<Adapter>();
        try {
            List<NetworkInterface> all = Collections.list(NetworkInterface.getNetworkInterfaces());
            all.sort(Comparator.comparing(NetworkInterface::getIndex));
            for (NetworkInterface each : all) {
                if (each.isUp() && !each.isLoopback()) {
                    adapters.add(new Adapter(
                            each.getName(),
                            String.valueOf(each.getDisplayName()),
                            each.isPointToPoint(),
                            new File("/sys/class/net/" + each.getName() + "/device").exists(),
                            each.inetAddresses().toList()));
                }
            }
        } catch (SocketException noInterfaces) {
            adapters.clear();
        }
        return new LocalNetwork(
                adapters,
                System.getenv("KUBERNETES_SERVICE_HOST") != null
                        || Stream.of("/.dockerenv", "/run/.containerenv")
                                .anyMatch(marker -> new File(marker).exists()),
                System.getProperty("os.version"));
    }

    /**
     * Whether the addresses here are private to the computer around this system. A container that
     * shares that computer's network sees its hardware, and WSL in mirrored mode has loopback0.
     */
    boolean isIsolated() {
        return (inContainer && adapters.stream().noneMatch(Adapter::hardware))
                || (kernel.contains("microsoft-standard")
                        && adapters.stream().noneMatch(each -> each.name().equals("loopback0")));
    }

    Optional<InetAddress> lanAddress() {
        return isIsolated()
                ? Optional.empty()
                : adapters.stream()
                        .filter(adapter -> !adapter.isVirtual())
                        .flatMap(adapter -> adapter.addresses().stream())
                        .filter(Inet4Address.class::isInstance)
                        .min(Comparator.comparing(InetAddress::isLinkLocalAddress));
    }
}
