/**
 * Builds what each viewer of a room is sent. It may use {@code catalog}, {@code errors},
 * {@code messaging.client}, {@code rooms.codes}, {@code rooms.journal}, {@code rooms.members},
 * {@code rooms.output}, {@code rooms.play}, {@code rooms.presence}, {@code rooms.seats},
 * {@code rooms.setup}, {@code rooms.speech}, {@code rooms.state}, {@code time} and
 * {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.views;

import org.jspecify.annotations.NullMarked;
