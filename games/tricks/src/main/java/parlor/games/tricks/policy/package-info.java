/** Experts whose imagined players follow a policy that was learned by self-play. */
@NullMarked
package parlor.games.tricks.policy;

import org.jspecify.annotations.NullMarked;
