/** The rules of the Meme Game. */
@NullMarked
package parlor.games.meme;

import org.jspecify.annotations.NullMarked;
