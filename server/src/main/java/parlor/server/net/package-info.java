/**
 * The listening socket, its event loops and the Netty handlers of an HTTP connection. It may use
 * {@code errors}, {@code http}, {@code limits}, {@code time} and {@code websocket}.
 */
@NullMarked
package parlor.server.net;

import org.jspecify.annotations.NullMarked;
