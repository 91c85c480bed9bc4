/**
 * Reviews of past games: the expert's opinion of each move, worked out in the background and kept.
 * It may use {@code catalog}, {@code concurrent}, {@code errors}, {@code history}, {@code http},
 * {@code limits}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.review;

import org.jspecify.annotations.NullMarked;
