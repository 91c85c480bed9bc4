/**
 * What rooms store, and the one writer that commits it for all of them. It may use
 * {@code concurrent}, {@code history}, {@code metrics}, {@code notices}, {@code storage},
 * {@code tables}, {@code tournaments} and {@code tournaments.results}.
 */
@NullMarked
package parlor.server.rooms.journal;

import org.jspecify.annotations.NullMarked;
