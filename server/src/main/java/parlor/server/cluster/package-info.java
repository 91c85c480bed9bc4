/**
 * Several servers as one: Pekko places shards of rooms and users on nodes, and this package carries
 * messages to them and back. It may use {@code cluster.links}, {@code concurrent}, {@code errors},
 * {@code messaging.client}, {@code messaging.room}, {@code messaging.user}, {@code net} and
 * {@code storage}.
 */
@NullMarked
package parlor.server.cluster;

import org.jspecify.annotations.NullMarked;
