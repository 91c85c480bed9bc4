/**
 * Who sent a message, and how to send to a connection, on any node. Nodes exchange these records,
 * so their components are never renamed. It may use {@code errors} and {@code storage}.
 */
@NullMarked
package parlor.server.messaging.client;

import org.jspecify.annotations.NullMarked;
