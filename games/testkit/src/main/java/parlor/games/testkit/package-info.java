/** The tests that every game must pass. Extend {@link parlor.games.testkit.GameContract}. */
@NullMarked
package parlor.games.testkit;

import org.jspecify.annotations.NullMarked;
