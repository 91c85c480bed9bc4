/**
 * What a room remembers: a fold of its journal, with no sockets, clocks or SQL. It may use
 * {@code catalog}, {@code errors}, {@code history}, {@code rooms.journal}, {@code text} and
 * {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.state;

import org.jspecify.annotations.NullMarked;
