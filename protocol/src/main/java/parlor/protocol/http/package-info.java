/** Bodies of the JSON API. */
@NullMarked
package parlor.protocol.http;

import org.jspecify.annotations.NullMarked;
