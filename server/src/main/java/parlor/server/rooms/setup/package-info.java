/**
 * What a room will play, by which rules, and whether it is rated. It may use {@code catalog},
 * {@code community}, {@code concurrent}, {@code errors}, {@code messaging.client},
 * {@code rooms.journal}, {@code rooms.output}, {@code rooms.play}, {@code rooms.seats},
 * {@code rooms.speech}, {@code rooms.state}, {@code standings}, {@code storage}, {@code tables},
 * {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.rooms.setup;

import org.jspecify.annotations.NullMarked;
