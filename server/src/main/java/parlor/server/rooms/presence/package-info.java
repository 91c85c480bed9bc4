/**
 * What a room does about people who are offline or idle. It may use {@code catalog},
 * {@code errors}, {@code messaging.client}, {@code messaging.user}, {@code notices},
 * {@code rooms.codes}, {@code rooms.journal}, {@code rooms.members}, {@code rooms.output},
 * {@code rooms.play}, {@code rooms.state}, {@code time} and {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.presence;

import org.jspecify.annotations.NullMarked;
