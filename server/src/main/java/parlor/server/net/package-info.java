/** Netty: the listening socket, HTTP routing, static files and WebSockets. It knows no feature. */
@NullMarked
package parlor.server.net;

import org.jspecify.annotations.NullMarked;
