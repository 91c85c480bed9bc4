/**
 * Friends, blocks, presence and invites. It may use {@code accounts}, {@code concurrent},
 * {@code dispatch}, {@code errors}, {@code history}, {@code http}, {@code limits},
 * {@code messaging.client}, {@code messaging.room}, {@code messaging.user}, {@code notices},
 * {@code storage}, {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.social;

import org.jspecify.annotations.NullMarked;
