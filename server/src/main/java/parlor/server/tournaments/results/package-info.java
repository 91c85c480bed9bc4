/**
 * Finished events: how they are stored, listed and downloaded. It may use {@code community},
 * {@code concurrent}, {@code errors}, {@code history}, {@code http}, {@code storage}, {@code text},
 * {@code tournaments} and {@code tournaments.draw}.
 */
@NullMarked
package parlor.server.tournaments.results;

import org.jspecify.annotations.NullMarked;
