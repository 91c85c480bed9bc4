/**
 * Carries bytes between nodes, once and in order, on the loops that run rooms and sockets. It may
 * use {@code concurrent}, {@code errors} and {@code net}.
 */
@NullMarked
package parlor.server.cluster.links;

import org.jspecify.annotations.NullMarked;
