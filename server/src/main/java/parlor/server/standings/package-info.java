/**
 * Totals, ratings, leaderboards and profiles: what finished matches add up to. It may use
 * {@code catalog}, {@code community}, {@code concurrent}, {@code errors}, {@code http},
 * {@code storage}, {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.standings;

import org.jspecify.annotations.NullMarked;
