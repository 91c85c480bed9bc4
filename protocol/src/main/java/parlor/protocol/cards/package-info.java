/** What the trick-taking games share. */
@NullMarked
package parlor.protocol.cards;

import org.jspecify.annotations.NullMarked;
