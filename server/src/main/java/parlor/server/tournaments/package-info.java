/**
 * An event's people, rounds and standings, with no sockets, clocks or SQL. The code calls an event
 * a tournament, since an event is also what a journal holds. Most of these records are a stored
 * format: add nullable components, and never rename one. It may use {@code catalog}, {@code errors}
 * and {@code tournaments.draw}.
 */
@NullMarked
package parlor.server.tournaments;

import org.jspecify.annotations.NullMarked;
