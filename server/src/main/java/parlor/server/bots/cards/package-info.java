/** What the bots of the trick-taking games share. */
@NullMarked
package parlor.server.bots.cards;

import org.jspecify.annotations.NullMarked;
