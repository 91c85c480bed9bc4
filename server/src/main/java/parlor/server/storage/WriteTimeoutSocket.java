package parlor.server.storage;

import jdk.net.ExtendedSocketOptions;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.DaemonThreads;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * A socket whose timeout covers writes too. Java's covers only reads, so a large write to a link
 * that has gone silent would block until the operating system gave up, if it ever did.
 */
final class WriteTimeoutSocket extends Socket {
    private static final Logger LOG = LoggerFactory.getLogger(WriteTimeoutSocket.class);

    /** The timeout is for each slice, so a link that is only slow never meets it. */
    private static final int SLICE_BYTES = 32 * 1024;

    private static final int CHECK_MILLIS = 250;

    /** For a socket that may wait any time for an answer, as a migration's or a restore's does. */
    private static final int LONGEST_WRITE_MILLIS = 60_000;

    private static final Set<Write> WRITES = ConcurrentHashMap.newKeySet();

    static {
        var unused = Executors.newSingleThreadScheduledExecutor(
                        DaemonThreads.named("database-writes"))
                .scheduleWithFixedDelay(
                        () -> WRITES.forEach(Write::check),
                        CHECK_MILLIS,
                        CHECK_MILLIS,
                        TimeUnit.MILLISECONDS);
    }

    private volatile boolean timedOut;

    /** Probes find a dead peer under a read that has no timeout. */
    WriteTimeoutSocket() throws IOException {
        if (supportedOptions().contains(ExtendedSocketOptions.TCP_KEEPIDLE)) {
            setOption(ExtendedSocketOptions.TCP_KEEPIDLE, 10);
            setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, 5);
            setOption(ExtendedSocketOptions.TCP_KEEPCOUNT, 6);
        }
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return new FilterOutputStream(super.getOutputStream()) {
            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                for (int sent = 0; sent < length; sent += SLICE_BYTES) {
                    writeSlice(out, bytes, offset + sent, Math.min(SLICE_BYTES, length - sent));
                }
            }
        };
    }

    private void writeSlice(OutputStream out, byte[] bytes, int offset, int length)
            throws IOException {
        var write = new Write();
        WRITES.add(write);
        try {
            out.write(bytes, offset, length);
        } catch (IOException failure) {
            throw timedOut ? new SocketTimeoutException("Write timed out") : failure;
        } finally {
            WRITES.remove(write);
        }
    }

    /**
     * A write under way. Its wait is counted in checks, so a pause of this process adds nothing.
     */
    private final class Write {
        private int waitedMillis;

        void check() {
            try {
                int timeout = getSoTimeout();
                if (waitedMillis >= (timeout == 0 ? LONGEST_WRITE_MILLIS : timeout)) {
                    timedOut = true;
                    // What is still in the buffer must not arrive after it has been sent again.
                    setSoLinger(true, 0);
                    close();
                }
                waitedMillis += CHECK_MILLIS;
            } catch (IOException alreadyClosed) {
                LOG.debug("Cannot abort a write: {}", alreadyClosed.toString());
            }
        }
    }
}
