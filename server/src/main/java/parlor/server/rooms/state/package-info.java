/**
 * What a room remembers: a fold of its journal, with no sockets, clocks or SQL. It may use
 * {@code catalog}, {@code community}, {@code errors}, {@code filter}, {@code history},
 * {@code limits}, {@code rooms.journal} and {@code text}.
 */
@NullMarked
package parlor.server.rooms.state;

import org.jspecify.annotations.NullMarked;
