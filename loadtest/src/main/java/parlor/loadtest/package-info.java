/** Simulated players, which reach a server through its public protocol alone. */
@NullMarked
package parlor.loadtest;

import org.jspecify.annotations.NullMarked;
