/**
 * How strangers find a game: quick match, and the list of public tables. It may use
 * {@code community}, {@code concurrent}, {@code errors}, {@code limits}, {@code messaging.client},
 * {@code messaging.room}, {@code storage} and {@code time}.
 */
@NullMarked
package parlor.server.tables;

import org.jspecify.annotations.NullMarked;
