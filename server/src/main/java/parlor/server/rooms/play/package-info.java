/**
 * Runs a match: inputs to the game, its clock, its bots and hints. It may use {@code catalog},
 * {@code concurrent}, {@code errors}, {@code limits}, {@code messaging.client},
 * {@code rooms.codes}, {@code rooms.journal}, {@code rooms.output}, {@code rooms.state} and
 * {@code time}.
 */
@NullMarked
package parlor.server.rooms.play;

import org.jspecify.annotations.NullMarked;
