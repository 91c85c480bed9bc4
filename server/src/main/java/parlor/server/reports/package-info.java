/**
 * Players' reports: making one with its evidence, and the queue that administrators work through.
 * It may use {@code accounts}, {@code catalog}, {@code concurrent}, {@code errors},
 * {@code history}, {@code http}, {@code limits}, {@code memes}, {@code messaging.room},
 * {@code messaging.user}, {@code notices}, {@code packs}, {@code pictures}, {@code storage},
 * {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.reports;

import org.jspecify.annotations.NullMarked;
