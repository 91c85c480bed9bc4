/**
 * Finished matches, which outlive their rooms. It may use {@code catalog}, {@code community},
 * {@code concurrent}, {@code errors}, {@code http}, {@code standings}, {@code storage} and
 * {@code text}.
 */
@NullMarked
package parlor.server.history;

import org.jspecify.annotations.NullMarked;
