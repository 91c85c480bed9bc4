/** Friends, blocks, presence and invites. */
@NullMarked
package parlor.server.social;

import org.jspecify.annotations.NullMarked;
