/**
 * The seam between sockets, rooms and users: asynchronous messages made of plain data, which cross
 * the network in a cluster. Nodes of two releases share a cluster during an upgrade, so these
 * records and their components are added to, and never renamed.
 */
@NullMarked
package parlor.server.messaging;

import org.jspecify.annotations.NullMarked;
