/** What rooms store, and the one writer that commits it for all of them. */
@NullMarked
package parlor.server.rooms.journal;

import org.jspecify.annotations.NullMarked;
