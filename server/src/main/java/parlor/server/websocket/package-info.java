/** To describe. */
@NullMarked
package parlor.server.websocket;

import org.jspecify.annotations.NullMarked;
