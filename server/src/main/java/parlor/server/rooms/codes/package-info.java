/** To describe. */
@NullMarked
package parlor.server.rooms.codes;

import org.jspecify.annotations.NullMarked;
