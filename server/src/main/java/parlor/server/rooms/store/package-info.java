/** To describe. */
@NullMarked
package parlor.server.rooms.store;

import org.jspecify.annotations.NullMarked;
