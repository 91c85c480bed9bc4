/**
 * Who may enter a room, who is in it, and their chat. It may use {@code catalog}, {@code errors},
 * {@code limits}, {@code messaging.client}, {@code rooms.codes}, {@code rooms.journal},
 * {@code rooms.output}, {@code rooms.play}, {@code rooms.seats}, {@code rooms.setup},
 * {@code rooms.speech}, {@code rooms.state}, {@code text}, {@code time} and {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.members;

import org.jspecify.annotations.NullMarked;
