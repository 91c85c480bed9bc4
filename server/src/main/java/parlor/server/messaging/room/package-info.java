/**
 * How to reach a room, on any node. Nodes exchange these records, so their components are never
 * renamed. It may use {@code messaging.client} and {@code tournaments}.
 */
@NullMarked
package parlor.server.messaging.room;

import org.jspecify.annotations.NullMarked;
