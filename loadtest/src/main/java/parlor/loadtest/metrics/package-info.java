/** Reads the metrics of the servers under test. */
@NullMarked
package parlor.loadtest.metrics;

import org.jspecify.annotations.NullMarked;
