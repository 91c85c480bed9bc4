/** To describe. */
@NullMarked
package parlor.server.rooms.output;

import org.jspecify.annotations.NullMarked;
