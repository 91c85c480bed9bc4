/** To describe. */
@NullMarked
package parlor.server.messaging.user;

import org.jspecify.annotations.NullMarked;
