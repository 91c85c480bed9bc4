/** The roots of the message, move and view hierarchies, and their JSON codec. */
@NullMarked
package parlor.protocol;

import org.jspecify.annotations.NullMarked;
