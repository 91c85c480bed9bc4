/**
 * Signed-in WebSockets, which turn frames into messages and deliveries into frames. It may use
 * {@code concurrent}, {@code errors}, {@code http}, {@code limits}, {@code messaging.client},
 * {@code messaging.room}, {@code messaging.user} and {@code time}.
 */
@NullMarked
package parlor.server.websocket;

import org.jspecify.annotations.NullMarked;
