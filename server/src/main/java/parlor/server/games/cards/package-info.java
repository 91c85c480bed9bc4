/** What the partnership trick-taking games share: cards, seats, tricks and the run of a match. */
@NullMarked
package parlor.server.games.cards;

import org.jspecify.annotations.NullMarked;
