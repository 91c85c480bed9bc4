/** To describe. */
@NullMarked
package parlor.server.rooms.members;

import org.jspecify.annotations.NullMarked;
