/**
 * The bodies of the routes under {@code /api/clubs}. Times are in milliseconds since the Unix
 * epoch.
 */
@NullMarked
package parlor.protocol.clubs;

import org.jspecify.annotations.NullMarked;
