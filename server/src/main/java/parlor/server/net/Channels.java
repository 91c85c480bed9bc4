package parlor.server.net;

import io.netty.channel.Channel;

/**
 * Channel operations whose outcome nobody waits for. A failed write reaches the pipeline's
 * handlers.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class Channels {
    private Channels() {}

    static void write(Channel channel, Object message) {
        channel.write(message, channel.voidPromise());
    }

    static void close(Channel channel) {
        channel.close();
    }
}
