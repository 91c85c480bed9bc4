/**
 * The seam between sockets and rooms: asynchronous messages made of plain data, which could cross a
 * network.
 */
@NullMarked
package parlor.server.messaging;

import org.jspecify.annotations.NullMarked;
