/** To describe. */
@NullMarked
package parlor.server.text;

import org.jspecify.annotations.NullMarked;
