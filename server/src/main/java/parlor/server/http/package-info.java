/** To describe. */
@NullMarked
package parlor.server.http;

import org.jspecify.annotations.NullMarked;
