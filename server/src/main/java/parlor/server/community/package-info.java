/**
 * How the server is run just now: its settings, its administrators and who is muted, kept in memory
 * on every node. It may use {@code errors}, {@code filter}, {@code messaging.client},
 * {@code storage}, {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.community;

import org.jspecify.annotations.NullMarked;
