/** To describe. */
@NullMarked
package parlor.server.rooms.policy;

import org.jspecify.annotations.NullMarked;
