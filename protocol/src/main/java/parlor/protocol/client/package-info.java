/** Messages that a client sends over the WebSocket. */
@NullMarked
package parlor.protocol.client;

import org.jspecify.annotations.NullMarked;
