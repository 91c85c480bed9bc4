/**
 * What a room stores and sends. Nothing is sent until all that came before it is committed. It may
 * use {@code catalog}, {@code history}, {@code messaging.client}, {@code rooms.journal},
 * {@code rooms.state} and {@code time}.
 */
@NullMarked
package parlor.server.rooms.output;

import org.jspecify.annotations.NullMarked;
