/**
 * Sends each of a member's messages to the part of the room that carries it out. It may use
 * {@code catalog}, {@code errors}, {@code limits}, {@code messaging.client},
 * {@code messaging.room}, {@code messaging.user}, {@code rooms.members}, {@code rooms.output},
 * {@code rooms.play}, {@code rooms.policy}, {@code rooms.presence}, {@code rooms.seats},
 * {@code rooms.setup}, {@code rooms.speech}, {@code rooms.state} and {@code rooms.tournament}.
 */
@NullMarked
package parlor.server.rooms.actions;

import org.jspecify.annotations.NullMarked;
