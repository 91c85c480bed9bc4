/**
 * The bodies of the routes under {@code /api/admin}. Times are in milliseconds since the Unix
 * epoch.
 */
@NullMarked
package parlor.protocol.admin;

import org.jspecify.annotations.NullMarked;
