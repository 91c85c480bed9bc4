/** What a room remembers: a fold of its journal, with no sockets, clocks or SQL. */
@NullMarked
package parlor.server.rooms.state;

import org.jspecify.annotations.NullMarked;
