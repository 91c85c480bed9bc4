/** Rooms as actors: one input at a time, committed before anyone is shown it. They name no game. */
@NullMarked
package parlor.server.rooms;

import org.jspecify.annotations.NullMarked;
