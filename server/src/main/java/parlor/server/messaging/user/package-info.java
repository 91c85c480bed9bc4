/**
 * How to reach a user, on any node. Nodes exchange these records, so their components are never
 * renamed. It may use {@code messaging.client}.
 */
@NullMarked
package parlor.server.messaging.user;

import org.jspecify.annotations.NullMarked;
