/**
 * The room as an actor: its mailbox, its life in memory, and the order in which an input is
 * handled. It may use {@code catalog}, {@code community}, {@code concurrent}, {@code errors},
 * {@code limits}, {@code messaging.client}, {@code messaging.room}, {@code messaging.user},
 * {@code rooms.actions}, {@code rooms.codes}, {@code rooms.journal}, {@code rooms.members},
 * {@code rooms.output}, {@code rooms.play}, {@code rooms.policy}, {@code rooms.presence},
 * {@code rooms.seats}, {@code rooms.setup}, {@code rooms.speech}, {@code rooms.state},
 * {@code rooms.store}, {@code rooms.tournament}, {@code rooms.views}, {@code storage} and
 * {@code time}.
 */
@NullMarked
package parlor.server.rooms;

import org.jspecify.annotations.NullMarked;
