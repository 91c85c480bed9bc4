/** To describe. */
@NullMarked
package parlor.server.messaging.room;

import org.jspecify.annotations.NullMarked;
