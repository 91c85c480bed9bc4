/** Caption Contest: everyone writes a caption for a picture, and everyone votes. */
@NullMarked
package parlor.games.captions;

import org.jspecify.annotations.NullMarked;
