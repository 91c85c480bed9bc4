package parlor.server.http;

import io.netty.channel.Channel;

/**
 * Channel operations whose outcome nobody waits for. A failed write reaches the pipeline's
 * handlers.
 */
@SuppressWarnings("FutureReturnValueIgnored")
public final class Channels {
    private Channels() {}

    public static void write(Channel channel, Object message) {
        channel.write(message, channel.voidPromise());
    }

    public static void close(Channel channel) {
        channel.close();
    }
}
