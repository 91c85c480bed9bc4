/**
 * Guests, registered users and their sign-ins. It may use {@code community}, {@code concurrent},
 * {@code errors}, {@code http}, {@code limits}, {@code messaging.client}, {@code messaging.room},
 * {@code storage}, {@code text} and {@code time}.
 */
@NullMarked
package parlor.server.accounts;

import org.jspecify.annotations.NullMarked;
