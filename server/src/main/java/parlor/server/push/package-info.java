/**
 * Web Push: the server's key, the browsers that have subscribed, and the requests to their push
 * services. It may use {@code concurrent}, {@code errors}, {@code http}, {@code text} and
 * {@code time}.
 */
@NullMarked
package parlor.server.push;

import org.jspecify.annotations.NullMarked;
