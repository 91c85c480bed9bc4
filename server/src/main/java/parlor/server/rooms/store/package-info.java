/**
 * Creates and describes rooms in the database, without loading them. It may use {@code catalog},
 * {@code community}, {@code concurrent}, {@code errors}, {@code history}, {@code http},
 * {@code limits}, {@code messaging.room}, {@code rooms.codes}, {@code rooms.journal},
 * {@code rooms.output}, {@code rooms.setup}, {@code rooms.state}, {@code storage}, {@code time} and
 * {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.store;

import org.jspecify.annotations.NullMarked;
