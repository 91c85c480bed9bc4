/** Guests, registered users and their sign-ins. */
@NullMarked
package parlor.server.accounts;

import org.jspecify.annotations.NullMarked;
