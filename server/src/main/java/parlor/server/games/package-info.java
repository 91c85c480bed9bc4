/** The rules of the games: pure code, with no sockets, SQL, threads or clocks. */
@NullMarked
package parlor.server.games;

import org.jspecify.annotations.NullMarked;
