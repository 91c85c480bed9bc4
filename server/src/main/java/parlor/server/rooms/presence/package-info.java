/** To describe. */
@NullMarked
package parlor.server.rooms.presence;

import org.jspecify.annotations.NullMarked;
