/** To describe. */
@NullMarked
package parlor.server.rooms.views;

import org.jspecify.annotations.NullMarked;
