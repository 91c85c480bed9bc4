/**
 * Several servers as one. Pekko keeps the membership and says which node holds each shard of room
 * codes and user ids; this package carries the messages of {@code messaging} to that node and back.
 */
@NullMarked
package parlor.server.cluster;

import org.jspecify.annotations.NullMarked;
