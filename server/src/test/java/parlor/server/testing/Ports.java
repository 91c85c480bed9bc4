package parlor.server.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/**
 * Ports for servers that must come back on the same one after a restart. They lie below the range
 * that the kernel gives outgoing connections, in a block that no other test process uses.
 */
public final class Ports {
    private static final int FIRST = 20_000;
    private static final int BLOCKS = 24;
    private static final int BLOCK_SIZE = 500;

    /** A block belongs to the process that holds its first port. */
    private static final ServerSocket CLAIM = claimBlock();

    private static int offset;

    private Ports() {}

    public static synchronized int unused() {
        for (int i = 0; i < BLOCK_SIZE; i++) {
            offset = (offset + 1) % BLOCK_SIZE;
            int port = CLAIM.getLocalPort() + offset;
            try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return probe.getLocalPort();
            } catch (IOException taken) {
                // Try the next.
            }
        }
        throw new IllegalStateException("Every port of this process's block is taken");
    }

    private static ServerSocket claimBlock() {
        for (int port = FIRST; port < FIRST + BLOCKS * BLOCK_SIZE; port += BLOCK_SIZE) {
            try {
                return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
            } catch (IOException taken) {
                // Try the next.
            }
        }
        throw new IllegalStateException("Every block of test ports is taken");
    }
}
