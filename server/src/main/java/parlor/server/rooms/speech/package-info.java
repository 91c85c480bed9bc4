/**
 * What may be said at a table, and who may hear it. It may use {@code catalog}, {@code community},
 * {@code errors}, {@code filter}, {@code limits}, {@code rooms.journal}, {@code rooms.state} and
 * {@code text}.
 */
@NullMarked
package parlor.server.rooms.speech;

import org.jspecify.annotations.NullMarked;
