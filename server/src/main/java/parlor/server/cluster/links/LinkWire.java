package parlor.server.cluster.links;

import io.netty.channel.Channel;
import io.netty.handler.codec.FixedLengthFrameDecoder;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.timeout.ReadTimeoutHandler;

import org.jspecify.annotations.Nullable;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/**
 * What crosses one connection of a link. Nodes of every release must agree on it.
 *
 * <p>The sender dials, and writes {@link #MARK} and its id. TLS follows, unless links are in plain
 * text. Then come frames, each after four bytes of its length: first the ids of sender and
 * receiver, and then batches. The receiver writes how many batches it has ever had from that
 * sender, in eight bytes, at once and then each second.
 */
public final class LinkWire {
    /** Neither TLS nor Pekko begins with it, so they can share a port. */
    static final byte MARK = 'L';

    static final int OPENING_BYTES = 1 + Long.BYTES;
    static final Duration RECEIPT_INTERVAL = Duration.ofSeconds(1);
    static final Duration LONGEST_SILENCE = Duration.ofSeconds(5);

    private static final int MAX_FRAME_BYTES = 256 << 20;

    private final @Nullable SslContext dialling;
    private final @Nullable SslContext answering;

    private LinkWire(@Nullable SslContext dialling, @Nullable SslContext answering) {
        this.dialling = dialling;
        this.answering = answering;
    }

    public static LinkWire plain() {
        return new LinkWire(null, null);
    }

    /** Each end shows the key in this store, and trusts the certificates in it and no others. */
    public static LinkWire secured(KeyStore store, char[] password)
            throws GeneralSecurityException, SSLException {
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, password);
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        // All nodes may share one certificate, so it names no host.
        return new LinkWire(
                SslContextBuilder.forClient()
                        .keyManager(keys)
                        .trustManager(trust)
                        .protocols("TLSv1.3")
                        .endpointIdentificationAlgorithm(null)
                        .build(),
                SslContextBuilder.forServer(keys)
                        .trustManager(trust)
                        .protocols("TLSv1.3")
                        .clientAuth(ClientAuth.REQUIRE)
                        .build());
    }

    /** Opens a connection that this node has dialled, from which it will read receipts. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void openAsSender(Channel channel, long self, long peer) {
        channel.write(
                channel.alloc().buffer().writeByte(MARK).writeLong(self), channel.voidPromise());
        if (dialling != null) {
            channel.pipeline().addLast(dialling.newHandler(channel.alloc()));
        }
        channel.pipeline().addLast(silenceLimit(), new FixedLengthFrameDecoder(Long.BYTES));
        send(
                channel,
                ByteBuffer.allocate(2 * Long.BYTES).putLong(self).putLong(peer).array());
        channel.flush();
    }

    /** Prepares to read frames, once the opening bytes have been read. */
    void openAsReceiver(Channel channel) {
        if (answering != null) {
            channel.pipeline().addLast(answering.newHandler(channel.alloc()));
        }
        channel.pipeline()
                .addLast(new LengthFieldBasedFrameDecoder(
                        MAX_FRAME_BYTES, 0, Integer.BYTES, 0, Integer.BYTES));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    static void send(Channel channel, byte[] frame) {
        channel.write(
                channel.alloc()
                        .buffer(Integer.BYTES + frame.length)
                        .writeInt(frame.length)
                        .writeBytes(frame),
                channel.voidPromise());
    }

    static ReadTimeoutHandler silenceLimit() {
        return new ReadTimeoutHandler(LONGEST_SILENCE.toMillis(), TimeUnit.MILLISECONDS);
    }
}
