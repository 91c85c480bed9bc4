/**
 * What differs between a table with a host and a quick table. It may use {@code catalog},
 * {@code community}, {@code errors}, {@code messaging.client}, {@code rooms.codes},
 * {@code rooms.journal}, {@code rooms.members}, {@code rooms.output}, {@code rooms.play},
 * {@code rooms.presence}, {@code rooms.seats}, {@code rooms.setup}, {@code rooms.state},
 * {@code tables}, {@code time} and {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.policy;

import org.jspecify.annotations.NullMarked;
