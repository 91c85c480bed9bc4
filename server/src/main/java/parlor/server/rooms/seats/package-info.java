/** To describe. */
@NullMarked
package parlor.server.rooms.seats;

import org.jspecify.annotations.NullMarked;
