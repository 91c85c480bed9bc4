/** To describe. */
@NullMarked
package parlor.server.messaging.client;

import org.jspecify.annotations.NullMarked;
