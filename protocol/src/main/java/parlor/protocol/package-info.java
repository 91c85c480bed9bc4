/** The JSON codec, and the parts of messages through which a game's own JSON passes. */
@NullMarked
package parlor.protocol;

import org.jspecify.annotations.NullMarked;
