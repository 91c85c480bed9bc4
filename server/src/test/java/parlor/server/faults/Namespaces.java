package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;

import parlor.server.cluster.TestNode;
import parlor.server.testing.Player;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Hosts in network namespaces of their own, each with two cables. The front one leads to this
 * process, and the back one only to the other hosts. It needs root and iproute2.
 */
final class Namespaces implements AutoCloseable {
    /** This process, as the hosts reach it. The range is set aside for benchmarks. */
    static final String GATEWAY = "198.18.0.254";

    enum Cable {
        FRONT,
        BACK
    }

    private final String name = "parlor" + ProcessHandle.current().pid() % 100_000;
    private final Deque<String> undoing = new ArrayDeque<>();

    Namespaces(int hosts) {
        try {
            for (Cable cable : Cable.values()) {
                // Without an address of its own, a bridge changes it when a host is unplugged.
                ip(
                        "link add %s address 02:00:00:00:00:0%d type bridge",
                        bridge(cable), cable == Cable.FRONT ? 1 : 2);
                undoing.push("link delete " + bridge(cable));
                ip("link set %s up", bridge(cable));
            }
            ip("address add %s/24 dev %s", GATEWAY, bridge(Cable.FRONT));
            for (int host = 0; host < hosts; host++) {
                add(host);
            }
        } catch (RuntimeException | AssertionError failure) {
            close();
            throw failure;
        }
    }

    private void add(int host) {
        String space = name + "-" + host;
        ip("netns add %s", space);
        undoing.push("netns delete " + space);
        ip("-n %s link set lo up", space);
        for (Cable cable : Cable.values()) {
            ip("link add %s up type veth peer name %s netns %s", port(host, cable), cable, space);
            ip("-n %s address add %s/24 dev %s", space, address(host, cable), cable);
            ip("-n %s link set %s up", space, cable);
            plugIn(host, cable);
        }
    }

    TestNode nodeOn(int host) {
        return new TestNode(
                address(host, Cable.FRONT),
                address(host, Cable.BACK),
                List.of("ip", "netns", "exec", name + "-" + host));
    }

    /** Its packets vanish, and neither end is told. */
    void unplug(int host, Cable cable) {
        ip("link set %s nomaster", port(host, cable));
    }

    void plugIn(int host, Cable cable) {
        ip("link set %s master %s", port(host, cable), bridge(cable));
    }

    private static String address(int host, Cable cable) {
        return "198.18.%d.%d".formatted(cable == Cable.FRONT ? 0 : 1, host + 1);
    }

    private String bridge(Cable cable) {
        return name + cable.name().charAt(0);
    }

    private String port(int host, Cable cable) {
        return bridge(cable) + host;
    }

    @FormatMethod
    private static void ip(String format, Object... values) {
        String command = "ip " + String.format(format, values);
        try {
            Process process = new ProcessBuilder(command.split(" ", -1))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(Player.result(process.onExit()).exitValue())
                    .as("%s: %s", command, output)
                    .isZero();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        undoing.forEach(step -> ip("%s", step));
    }
}
