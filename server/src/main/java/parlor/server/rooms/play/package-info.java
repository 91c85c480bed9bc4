/** To describe. */
@NullMarked
package parlor.server.rooms.play;

import org.jspecify.annotations.NullMarked;
