/**
 * Who sits with whom in each format of event. It is pure, and knows people only as numbers. It uses
 * no other package.
 */
@NullMarked
package parlor.server.tournaments.draw;

import org.jspecify.annotations.NullMarked;
