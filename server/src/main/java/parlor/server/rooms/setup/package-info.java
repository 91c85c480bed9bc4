/** To describe. */
@NullMarked
package parlor.server.rooms.setup;

import org.jspecify.annotations.NullMarked;
