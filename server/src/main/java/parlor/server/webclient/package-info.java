/** To describe. */
@NullMarked
package parlor.server.webclient;

import org.jspecify.annotations.NullMarked;
