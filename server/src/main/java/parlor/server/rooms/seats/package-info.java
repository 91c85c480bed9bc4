/**
 * Who may sit where: people, bots, the queue and hand-overs. It may use {@code catalog},
 * {@code errors}, {@code history}, {@code rooms.journal}, {@code rooms.output}, {@code rooms.play},
 * {@code rooms.state} and {@code tournaments}.
 */
@NullMarked
package parlor.server.rooms.seats;

import org.jspecify.annotations.NullMarked;
