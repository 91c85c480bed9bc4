/**
 * Standing groups: their members, house rules, nights and seasons. It may use {@code catalog},
 * {@code community}, {@code concurrent}, {@code errors}, {@code filter}, {@code http},
 * {@code limits}, {@code messaging.client}, {@code messaging.room}, {@code notices},
 * {@code storage}, {@code text}, {@code time}, {@code tournaments} and {@code tournaments.results}.
 */
@NullMarked
package parlor.server.clubs;

import org.jspecify.annotations.NullMarked;
