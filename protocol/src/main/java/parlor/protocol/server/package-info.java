/** Messages that the server sends over the WebSocket. */
@NullMarked
package parlor.protocol.server;

import org.jspecify.annotations.NullMarked;
