/**
 * The seam between sockets, rooms and users: asynchronous messages made of plain data, which could
 * cross a network.
 */
@NullMarked
package parlor.server.messaging;

import org.jspecify.annotations.NullMarked;
