/**
 * The room that runs an event, and the rooms that are its tables. It may use {@code catalog},
 * {@code community}, {@code errors}, {@code limits}, {@code messaging.client},
 * {@code messaging.room}, {@code rooms.codes}, {@code rooms.journal}, {@code rooms.members},
 * {@code rooms.output}, {@code rooms.play}, {@code rooms.policy}, {@code rooms.presence},
 * {@code rooms.seats}, {@code rooms.setup}, {@code rooms.speech}, {@code rooms.state},
 * {@code time}, {@code tournaments}, {@code tournaments.draw} and {@code tournaments.results}.
 */
@NullMarked
package parlor.server.rooms.tournament;

import org.jspecify.annotations.NullMarked;
