/** What Caption Contest sends, and is sent. */
@NullMarked
package parlor.games.captions.wire;

import org.jspecify.annotations.NullMarked;
